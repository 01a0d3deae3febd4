import type { Desk } from '../../desk/desk.ts';
import type { Skill } from '../../registry/skill.ts';
import { shareOf } from '../cases/score.ts';
import type { ScratchDesk } from '../scratch-desk.ts';
import { loadConversations, loadGoldenCases } from './load.ts';
import { mismatches } from './pattern.ts';
import { Player, type ScriptResult } from './player.ts';
import type { Conversation, GoldenCase } from './schema.ts';

const speaker = ({ cast }: ScratchDesk, name?: string) => (name ? cast.named(name) : cast.someone('employee'));

/** Every skill's golden cases, and the conversations in a folder. */
export async function runScripts(desk: ScratchDesk, folder: string) {
  const { registry } = desk.understanding;
  const golden: ScriptResult[] = [];
  const talks: ScriptResult[] = [];
  for (const conversation of loadConversations(folder)) talks.push(await runConversation(desk, conversation));
  for (const skill of registry.skills) {
    for (const each of loadGoldenCases(skill)) golden.push(await runGoldenCase(desk, skill, each));
  }

  const passed = ({ faults }: ScriptResult) => faults.length === 0;
  const isHandoff = (skill: string) => registry.find(skill)?.serves === 'handoff';
  // Messages spent on a request that was dropped, refused or handed to a person count against those completed.
  const messages = talks.reduce((sum, talk) => sum + talk.messages, 0);
  const requests = talks.flatMap(({ completed }) => completed).filter((skill) => !isHandoff(skill)).length;
  return {
    goldenCases: shareOf(golden, passed),
    conversations: shareOf(talks, passed),
    messages,
    requests,
    messagesPerRequest: requests > 0 ? Math.round((messages / requests) * 100) / 100 : null,
    handoffs: shareOf(talks, ({ completed }) => completed.some(isHandoff)),
    failed: [...golden, ...talks].filter((script) => !passed(script)),
  };
}

export function runConversation(desk: ScratchDesk, conversation: Conversation): Promise<ScriptResult> {
  const { name, as, given, steps, never_stored: secret } = conversation;
  return desk.converse({ person: speaker(desk, as), given }, async (chat) => {
    const player = await Player.open(chat);
    await player.play(steps);
    const holders = secret ? await collectionsHolding(chat.desk, secret) : [];
    if (holders.length > 0) player.faults.push(`never_stored: it is in ${holders.join(', ')}`);
    return player.result(name);
  });
}

/** Starts the skill by a message or straight from its input, confirms if asked, and checks how it ends. */
export function runGoldenCase(desk: ScratchDesk, skill: Skill, golden: GoldenCase): Promise<ScriptResult> {
  const { name, as, given, message, input, files, edit, replies, path, afterwards = [] } = golden;
  return desk.converse({ person: speaker(desk, as), given, replies }, async (chat) => {
    const player = await Player.open(chat);
    const button = { label: skill.title[chat.person.language], skill: skill.name, slots: input };
    await player.act(() => (message ? chat.say(message, files) : chat.choose(button, files)));
    const last = player.events.at(-1);
    if (last?.type === 'confirmation') {
      await player.check({}, 'before the confirmation');
      await player.act(() => chat.answer({ dialog: last.dialog, answer: 'confirm', slots: edit }));
    }
    player.faults.push(...mismatches(path, chat.path, 'path'));
    await player.check(golden, 'ending');
    await player.play(afterwards);
    return player.result(name);
  });
}

async function collectionsHolding({ connection }: Desk, text: string): Promise<string[]> {
  const collections = await connection.getClient().db(connection.name).collections();
  const contents = await Promise.all(collections.map(async (each) => JSON.stringify(await each.find().toArray())));
  const sought = JSON.stringify(text).slice(1, -1).toLowerCase();
  return collections
    .filter((_, index) => contents[index]?.toLowerCase().includes(sought))
    .map((each) => each.collectionName);
}
