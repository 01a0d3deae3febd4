// One day of chat, one night, one review, and then the phrasings that nobody has seen.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publishSkill } from '../../../server/catalog/commands.ts';
import { seedDemo } from '../../../server/demo/seed.ts';
import { perform } from '../../../server/desk/commit.ts';
import { type Desk, openDesk } from '../../../server/desk/desk.ts';
import { deskActor } from '../../../server/desk/desk-actor.ts';
import { addPerson } from '../../../server/desk/people.ts';
import { createAssistant } from '../../../server/dialog/assistant.ts';
import { turnsOf } from '../../../server/dialog/turn-log.ts';
import { type Groundwork, goLive, type Understanding } from '../../../server/dialog/understanding.ts';
import { withAdditions } from '../../../server/learning/additions.ts';
import { tally } from '../../../server/learning/lists.ts';
import { runNight } from '../../../server/learning/night.ts';
import type { DraftRecord } from '../../../server/learning/records.ts';
import { indexLearning, learningStore } from '../../../server/learning/store.ts';
import { openScratchDatabase } from '../../../server/platform/database.ts';
import { createLogger } from '../../../server/platform/log.ts';
import { loadRegistry } from '../../../server/registry/load.ts';
import { tools } from '../../../server/tools/tools.ts';
import { converse } from './people.ts';
import { buildWorld, dice, type Family, type Phrasing } from './world.ts';

const peopleOfEachKind = 40;
const repeats = 10;
const log = createLogger('error');

type Live = Awaited<ReturnType<typeof goLive>>;
export type Scene = { desk: Desk; understanding: Live; time: { now: number } };

/** The sample company on a database of its own, under a clock that the simulation moves. */
export async function onScratchDesk<Result>(groundwork: Groundwork, play: (scene: Scene) => Promise<Result>) {
  const { connection, close } = await openScratchDatabase();
  const time = { now: Date.parse('2027-03-17T09:00:00Z') };
  const desk = await openDesk({
    connection,
    clock: () => new Date(time.now),
    timeZone: 'UTC',
    encoder: groundwork.encoder,
  });
  await Promise.all([seedDemo(desk), indexLearning(desk)]);
  const understanding = await goLive(groundwork, { desk, log });
  try {
    await understanding.router.trained;
    return await play({ desk, understanding, time });
  } finally {
    await understanding.close();
    await close();
  }
}

export const nightOn = ({ desk, understanding }: Scene) => runNight({ desk, understanding, settings: {}, log });

export async function simulate(full: Groundwork, family: Family, seed: number) {
  const folder = mkdtempSync(join(tmpdir(), 'deskhand-learning-'));
  const world = buildWorld(full.registry, folder, family, seed);
  const simulation = onScratchDesk({ ...full, registry: loadRegistry([folder], tools) }, async (scene) => {
    const { desk, understanding } = scene;
    const before = await shareReaching(understanding, world.unseen.known);
    await liveOneDay(scene, world, seed);
    await nightOn(scene);

    const drafts = await readDrafts(desk, world.traffic);
    const fresh = drafts.filter(({ draft }) => draft.kind === 'skill');
    const finds = fresh.filter(({ intent, share }) => world.hidden.includes(intent) && share > 0.5);
    const additions = drafts.filter(({ draft, intent }) => draft.kind === 'examples' && draft.skill === intent);
    await approve(
      scene,
      [...finds, ...additions].map(({ draft }) => draft),
    );

    const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
    const sizes = fresh.map(({ draft }) => draft.evidence.length);
    const intents = new Map(finds.map(({ draft, intent }) => [draft.skill, intent]));
    return {
      hidden: world.hidden,
      found: new Set(intents.values()).size,
      drafts: fresh.length,
      purity: sum(fresh.map(({ share }, at) => share * (sizes[at] ?? 0))) / sum(sizes),
      reached: await shareReaching(understanding, world.unseen.hidden, intents),
      lost: before - (await shareReaching(understanding, world.unseen.known)),
    };
  });
  return simulation.finally(() => rmSync(folder, { recursive: true }));
}

async function liveOneDay({ desk, understanding, time }: Scene, world: ReturnType<typeof buildWorld>, seed: number) {
  const { random } = dice(seed + 1);
  const assistant = await createAssistant({ desk, understanding, log });
  const cast = new Map<string, Awaited<ReturnType<typeof addPerson>>>();
  const pestering = world.pestering ? Array<Phrasing>(repeats).fill(world.pestering) : [];
  for (const phrasing of [...world.traffic, ...pestering]) {
    const { role, language } = phrasing;
    const number = phrasing === world.pestering ? 0 : Math.floor(random() * peopleOfEachKind);
    const name = `${role}.${language}.${number}`;
    const person = cast.get(name) ?? (await addPerson(desk, { name, email: `${name}@example.com`, role, language }));
    cast.set(name, person);
    await converse({ desk, assistant, random }, person, phrasing);
    // Long enough for a conversation to end, so that each request stands alone.
    time.now += 31 * 60_000;
  }
  await assistant.close();
}

/** Each draft, with what most of its messages really asked for. */
async function readDrafts(desk: Desk, traffic: Phrasing[]) {
  const intents = new Map(traffic.map(({ text, intent }) => [text, intent]));
  const turns = await turnsOf(desk).find().toArray();
  const intentOf = new Map(turns.map(({ _id, events }) => [_id, intents.get(events[0]?.text ?? '') ?? 'other']));
  return (await learningStore(desk).drafts.find().toArray()).map((draft) => {
    const counts = [...tally(draft.evidence.map(({ request }) => intentOf.get(request) ?? 'other'))];
    const [intent, count] = counts.sort((a, b) => b[1] - a[1])[0] ?? ['other', 0];
    return { draft, intent, share: count / draft.evidence.length };
  });
}

/** Publishes the drafts as they are, with no edits. */
async function approve({ desk, understanding }: Scene, drafts: DraftRecord[]) {
  const { catalog } = understanding;
  for (const draft of drafts) {
    const skill = understanding.registry.find(draft.skill);
    const current = skill && (await catalog.filesOf(skill.name));
    const added = draft.kind === 'examples' && current && withAdditions(current, draft.additions);
    const files = draft.kind === 'skill' ? draft.files : added;
    if (!files) continue;
    const publication = { files, source: 'learning', rollout: 100, approved: true } as const;
    await perform(desk, deskActor, 'publishSkill', {}, () => publishSkill(catalog.shelf(), deskActor, publication));
  }
  await catalog.refresh();
  await understanding.router.trained;
}

/** The share that is routed straight to the right skill. `intents` says what each new skill stands for. */
async function shareReaching({ router }: Understanding, phrasings: Phrasing[], intents = new Map<string, string>()) {
  let right = 0;
  for (const { text, role, intent } of phrasings) {
    const route = await router.route({ text, role, hasTicket: false });
    const skill = route.kind === 'plan' ? (route.requests[0]?.skill ?? '') : '';
    if ((intents.get(skill) ?? skill) === intent) right++;
  }
  return right / phrasings.length;
}
