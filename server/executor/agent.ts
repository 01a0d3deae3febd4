// A sub-agent: the language model chooses one skill at a time. It may read, and may only propose anything else.
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../platform/errors.ts';
import type { Slots } from '../protocol/chat.ts';
import { fillText } from '../registry/expression.ts';
import type { Choice, Move } from '../registry/planner.ts';
import type { Skill } from '../registry/skill.ts';
import type { Agent } from '../registry/step-schema.ts';
import { calleeOf, callSkill } from './call-skill.ts';
import { evaluating, NoPlanner } from './failure.ts';
import type { Run } from './run.ts';

export async function runAgent(run: Run, id: string, agent: Agent): Promise<{ ran: string[]; proposed: string[] }> {
  const { bench, ledger, scope } = run;
  const goal = evaluating(() => fillText(agent.goal, scope));
  const skills = agent.skills
    .filter((name) => !bench.skills.isOff(name))
    .map((name) => calleeOf(run, name))
    .filter(({ roles }) => roles.includes(scope.me.role));
  const moves: Move[] = [];

  while (skills.length > 0) {
    const about = { phase: 'step', id, within: run.within, tool: 'agent', args: { goal } } as const;
    const choice = await ledger.traced(about, async (trace) => {
      const plan = async () => bench.planner?.({ caller: run.skill, goal, skills, moves });
      const planned = await run.budget.inTime(id, 'read', plan);
      if (planned === undefined) throw new NoPlanner('the sub-agent got no answer from a language model');
      trace.attempts = 1;
      trace.result = planned;
      return planned;
    });
    // A model that asks for the same thing again has nothing more to add.
    if (!choice || moves.some(({ skill, slots }) => isDeepStrictEqual({ skill, slots }, choice))) break;
    const skill = skills.find(({ name }) => name === choice.skill);
    if (!skill) throw new NoPlanner('the sub-agent chose a skill that is not on its list');
    run.budget.spendCall(id);
    moves.push({ ...choice, ...(await makeMove(run, `${id}.${moves.length + 1}`, skill, choice)) });
  }
  const named = (outcome: Move['outcome']) =>
    moves.filter((move) => move.outcome === outcome).map(({ skill }) => skill);
  return { ran: named('answered'), proposed: named('proposed') };
}

const needsPerson = (skill: Skill, slots: Slots) =>
  !skill.readOnly ||
  skill.confirm ||
  skill.slots.some((slot) => slot.required && slot.default === undefined && slots[slot.name] === undefined);

async function makeMove(run: Run, id: string, skill: Skill, choice: Choice): Promise<Omit<Move, keyof Choice>> {
  const { ledger } = run;
  const { secrecy } = run.bench;
  secrecy.noteInputs(skill, choice.slots);
  if (needsPerson(skill, choice.slots)) {
    ledger.proposals.push(choice);
    return { outcome: 'proposed' };
  }
  try {
    const about = { phase: 'step', id, within: run.within, tool: `skill.${skill.name}`, args: choice.slots } as const;
    const { reply, data, view } = await ledger.traced(about, () => callSkill(run, skill, id, choice.slots));
    ledger.findings.push({ skill: skill.name, reply, view });
    return { outcome: 'answered', reply: secrecy.scrubText(reply), data: secrecy.scrub(data) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reply = error.words[run.scope.say.language];
    ledger.findings.push({ skill: skill.name, reply });
    return { outcome: 'refused', reply: secrecy.scrubText(reply) };
  }
}
