// Which cases go another way after a change. Neither function touches real data.
import { isDeepStrictEqual } from 'node:util';
import type { Preview } from '../../dialog/preview.ts';
import type { Understanding } from '../../dialog/understanding.ts';
import { failuresOf, judgeCase } from '../../evaluation/cases/judge.ts';
import { previewCase } from '../../evaluation/cases/preview.ts';
import { type Case, defaultNow } from '../../evaluation/cases/read.ts';
import type { ScratchDesk } from '../../evaluation/scratch-desk.ts';
import type { ScriptResult } from '../../evaluation/scripts/player.ts';
import { runGoldenCase } from '../../evaluation/scripts/run.ts';
import type { GoldenCase } from '../../evaluation/scripts/schema.ts';
import type { Skill } from '../../registry/skill.ts';

export interface Difference<Outcome> {
  /** A labelled case's message, or a golden case's name. */
  name: string;
  /** `changed` when both outcomes pass, or neither does. */
  verdict: 'broken' | 'fixed' | 'changed';
  before: Outcome;
  after: Outcome;
}

export type Routing = Pick<Preview, 'skills' | 'slots' | 'options'>;
export type Running = Pick<ScriptResult, 'path' | 'transcript' | 'faults'>;

type Trial<Outcome> = { outcome: Outcome; passed: boolean };

function compare<Outcome>(name: string, before: Trial<Outcome>, after: Trial<Outcome>): Difference<Outcome>[] {
  if (isDeepStrictEqual(before, after)) return [];
  const verdict = before.passed === after.passed ? 'changed' : after.passed ? 'fixed' : 'broken';
  return [{ name, verdict, before: before.outcome, after: after.outcome }];
}

/** Both routers should have finished training. No language model is asked, since its answers vary. */
export async function routedDifferently(before: Understanding, after: Understanding, cases: Case[]) {
  async function route(understanding: Understanding, each: Case): Promise<Trial<Routing>> {
    const preview = await previewCase({ ...understanding, model: undefined }, each);
    const { skills, slots, options } = preview;
    const passed = failuresOf(judgeCase(understanding.registry, each, preview)).length === 0;
    return { outcome: { skills, slots, options }, passed };
  }
  const differences: Difference<Routing>[] = [];
  for (const each of cases)
    differences.push(...compare(each.text, await route(before, each), await route(after, each)));
  return differences;
}

/** Runs one skill's golden cases on two scratch desks, which may share a database. */
export async function ranDifferently(before: ScratchDesk, after: ScratchDesk, name: string, cases: GoldenCase[]) {
  async function run(desk: ScratchDesk, golden: GoldenCase): Promise<Trial<Running>> {
    const skill = desk.understanding.registry.find(name);
    const { path, transcript, faults } = skill
      ? await runGoldenCase(desk, skill, golden)
      : { path: [], transcript: [], faults: [`there is no skill ${name}`] };
    return { outcome: { path, transcript, faults }, passed: faults.length === 0 };
  }
  const differences: Difference<Running>[] = [];
  for (const each of cases) differences.push(...compare(each.name, await run(before, each), await run(after, each)));
  return differences;
}

/** A skill's examples, as cases that expect it. They show what a change to another skill would take from it. */
export const examplesAsCases = ({ name, examples, roles: [role = 'employee'] }: Skill): Case[] =>
  Object.entries(examples).flatMap(([lang, texts]) =>
    texts.map((text, index) => ({
      ...{ id: `${name}-${lang}-${index + 1}`, place: name, text, lang, role, context: {}, tags: [] },
      now: new Date(defaultNow),
      expect: { skills: [name] },
    })),
  );
