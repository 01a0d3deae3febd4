import { pino } from 'pino';
import { afterAll, afterEach } from 'vitest';
import { getTicketDetail } from '../../../server/desk/tickets/queries.ts';
import { createAssistant } from '../../../server/dialog/assistant.ts';
import type { Trace } from '../../../server/dialog/turn.ts';
import { turnsCollection } from '../../../server/dialog/turn-log.ts';
import { loadUnderstanding } from '../../../server/dialog/understanding.ts';
import { openLanguageModel } from '../../../server/platform/llm.ts';
import { readSettings } from '../../../server/platform/settings.ts';
import type { Role } from '../../../server/protocol/basics.ts';
import type { Decision, Message, Route } from '../../../server/router/types.ts';
import { chatOf } from '../../support/chat.ts';
import { openTestDesk } from '../../support/desk.ts';
import { says, startScriptedModel } from '../../support/scripted-model.ts';

export const plans = (skill: string, slots = {}) => says({ requests: [{ skill, text: '', slots }], no_skill: null });

/** Real chat on a real desk, with a scripted model. Call it outside any test. */
export async function openBench() {
  const [test, model] = await Promise.all([openTestDesk(), startScriptedModel()]);
  const understanding = await loadUnderstanding(readSettings({ ...model.env, ENCODER_DIR: 'off' }));
  afterEach(model.verify);
  afterAll(() => Promise.all([test.desk.connection.close(), understanding.close(), model.close()]));

  /** A new person, at a server whose client has no history. */
  async function someone({ role = 'employee' as Role, env = {} } = {}) {
    const lines: string[] = [];
    const log = pino({}, { write: (line) => lines.push(line) });
    const { openai } = readSettings({ ...model.env, OPENAI_DEADLINE_MS: '30000', ...env });
    // Which messages the router doubts changes with its examples, so a test states the doubt that it is about.
    const stated = new Map<string, Route>();
    const route = async (message: Message) => stated.get(message.text) ?? understanding.router.route(message);
    const own = {
      ...understanding,
      router: { ...understanding.router, route },
      model: openai && openLanguageModel(openai),
    };
    const startServer = () => createAssistant({ desk: test.desk, understanding: own, log });
    const [actor, server] = await Promise.all([test.hire(role), startServer()]);
    const routed = (text: string, skills: string[], decision: Decision, sure = false) => {
      const candidates = skills.map((skill, rank) => ({ skill, score: 0.4 / 2 ** rank }));
      stated.set(text, { ...decision, stage: 'classifier', usedEncoder: false, confidence: 0.4, sure, candidates });
      return text;
    };
    const turns = test.desk.connection.collection<{ trace: Trace }>(turnsCollection);
    const trace = async () => (await turns.findOne({ person: actor.person.id }, { sort: { seq: -1 } }))?.trace;
    return {
      ...chatOf(server, actor),
      actor,
      server,
      startServer,
      understanding: own,
      lines,
      trace,
      outcomes: async () => (await trace())?.modelCalls?.map(({ outcome }) => outcome),
      raise: async (title = 'Printer jams') => (await test.raise(actor, { title })).key,
      ticket: (key: string) => getTicketDetail(test.desk, actor, key),
      /** Each of these gives its text back, and sets how the local router takes it. */
      torn: (text: string, ...skills: string[]) => routed(text, skills, { kind: 'unsure', options: skills }),
      leaning: (text: string, skill: string) => routed(text, [skill], { kind: 'plan', requests: [{ skill, text }] }),
      sure: (text: string, skill: string) => routed(text, [skill], { kind: 'plan', requests: [{ skill, text }] }, true),
    };
  }
  return { test, model, understanding, someone };
}
