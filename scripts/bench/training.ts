// The router's training: from nothing and after a change, how skills with few examples fare, and 200 skills at once.
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { routerSource } from '../../server/dialog/understanding.ts';
import { digest } from '../../server/platform/cache.ts';
import { installEncoder, openEncoder } from '../../server/platform/encoder/encoder.ts';
import { packagePath, cacheDir as usualCache } from '../../server/platform/paths.ts';
import { loadRegistry } from '../../server/registry/load.ts';
import { createRouter } from '../../server/router/router.ts';
import type { Examples, RoutableSkill, Router, RouterSource } from '../../server/router/types.ts';
import { tools } from '../../server/tools/tools.ts';
import { madeUpSkills } from './made-up-skills.ts';
import { quantile, table, timed } from './measure.ts';

type Train = (source: RouterSource) => Promise<Router>;
type Case = { text: string; skill?: string };

const seeds = [1, 2, 3];
const fewExamples = 20;

export async function benchTraining(): Promise<void> {
  const source = routerSource(loadRegistry([packagePath('skills')], tools));
  const { folder, reason } = await installEncoder();
  if (!folder) throw new Error(reason);
  const encoder = openEncoder(folder);
  const cacheDir = mkdtempSync(join(tmpdir(), 'deskhand-bench-'));
  // The examples' vectors take minutes, so those that a start has already made are used.
  const vectors = join(usualCache, 'example-vectors');
  if (existsSync(vectors)) cpSync(vectors, join(cacheDir, 'example-vectors'), { recursive: true });

  const train: Train = async (from) => {
    const router = await createRouter(from, { encoder, cacheDir, onError: console.error });
    await router.trained;
    return router;
  };
  try {
    await measureTraining(source, train, () => createRouter(source, { cacheDir }));
    console.log();
    await measureSmallSkills(source, train);
    console.log();
    await measureManySkills(source, train);
  } finally {
    await encoder.close();
    rmSync(cacheDir, { recursive: true });
  }
}

async function measureTraining(source: RouterSource, train: Train, trainNgrams: () => Promise<Router>) {
  const row = table('work', 'seconds', 'seconds of CPU');
  async function measure(name: string, work: () => Promise<unknown>) {
    const before = process.cpuUsage();
    const milliseconds = await timed(work);
    const { user, system } = process.cpuUsage(before);
    row(name, milliseconds / 1e3, (user + system) / 1e6);
  }
  const edited = source.skills.map((skill, at) =>
    at === 0
      ? { ...skill, examples: { ...skill.examples, en: [...(skill.examples.en ?? []), 'one more line'] } }
      : skill,
  );
  await measure('first training, until chat answers', trainNgrams);
  await measure("the encoder's stage, with any vectors that are missing", () => train(source));
  await measure('loading both stages again', () => train(source));
  await measure('both stages after one card changes', () => train({ ...source, skills: edited }));
  await measure('both stages after one card is added', () => train(withMadeUpSkills(source, 1)));
}

/** Five skills are hidden, and brought back with few examples. A fifth of every other label's examples is held out. */
async function measureSmallSkills(source: RouterSource, train: Train) {
  const row = table(
    'seed',
    'new skills reached, %',
    'or offered, %',
    'old skills lose, points',
    'no-skill lose, points',
  );
  for (const seed of seeds) {
    const hidden = shuffled(source.skills, seed, ({ name }) => name).slice(0, 5);
    const cases: Case[] = [];
    function holdOut(examples: Examples, skill?: RoutableSkill): Examples {
      const texts = shuffled(Object.values(examples).flat(), seed, String);
      const kept = skill && hidden.includes(skill) ? fewExamples : Math.ceil(texts.length * 0.8);
      cases.push(...texts.slice(kept, kept + 100).map((text) => ({ text, skill: skill?.name })));
      return { en: texts.slice(0, kept) };
    }
    const isNew = (name?: string) => hidden.some((skill) => skill.name === name);
    const skills = source.skills.map((skill) => ({ ...skill, examples: holdOut(skill.examples, skill) }));
    const noSkill = Object.fromEntries(Object.entries(source.noSkill).map(([name, each]) => [name, holdOut(each)]));
    const before = await train({ ...source, noSkill, skills: skills.filter(({ name }) => !isNew(name)) });
    const after = await train({ ...source, noSkill, skills });

    const loss = async (some: Case[]) => (await score(before, some)).right - (await score(after, some)).right;
    const { right, offered } = await score(
      after,
      cases.filter(({ skill }) => isNew(skill)),
    );
    const oldLoss = await loss(cases.filter(({ skill }) => skill && !isNew(skill)));
    row(`${seed}`, right, right + offered, oldLoss, await loss(cases.filter(({ skill }) => !skill)));
  }
}

async function measureManySkills(source: RouterSource, train: Train) {
  const row = table('skills', 'routing, p50 µs', 'p95 µs', 'old skills right, %');
  const cases = source.skills.flatMap(({ name, examples }) =>
    shuffled(Object.values(examples).flat(), 1, String)
      .slice(0, 40)
      .map((text) => ({ text, skill: name })),
  );
  for (const count of [source.skills.length, 200]) {
    const router = await train(withMadeUpSkills(source, count - source.skills.length));
    const { right } = await score(router, cases);
    const times: number[] = [];
    for (const { text } of cases) times.push(1e3 * (await timed(() => ask(router, text))));
    row(`${count}`, quantile(times, 0.5), quantile(times, 0.95), right);
  }
}

const ask = (router: Router, text: string) => router.route({ text, role: 'operator', hasTicket: false });

/** Per cent of the cases that ran what they should, and of those whose skill was only among the buttons. */
async function score(router: Router, cases: Case[]) {
  const shares = { right: 0, offered: 0 };
  for (const { text, skill } of cases) {
    const route = await ask(router, text);
    const chosen = route.kind === 'plan' ? route.requests[0]?.skill : undefined;
    if (chosen === skill) shares.right += 100 / cases.length;
    else if (skill && route.kind === 'unsure' && route.options.includes(skill)) shares.offered += 100 / cases.length;
  }
  return shares;
}

const shuffled = <Item>(items: Item[], seed: number, nameOf: (item: Item) => string) =>
  items
    .map((item) => ({ item, place: digest(`${seed} ${nameOf(item)}`) }))
    .sort((a, b) => (a.place < b.place ? -1 : 1))
    .map(({ item }) => item);

const withMadeUpSkills = (source: RouterSource, count: number): RouterSource => ({
  ...source,
  skills: [...source.skills, ...madeUpSkills(count)],
});
