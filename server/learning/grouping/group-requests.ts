// Gathers what grouping needs, and has it done off the main thread.
import { Piscina } from 'piscina';
import type { Understanding } from '../../dialog/understanding.ts';
import { fold } from '../../language/fold.ts';
import type { Encoder } from '../../platform/encoder/encoder.ts';
import { model } from '../../platform/encoder/model.ts';
import { cacheDir, packagePath } from '../../platform/paths.ts';
import { languages } from '../../protocol/basics.ts';
import type { Registry } from '../../registry/registry.ts';
import { vectorScale } from '../../router/example-cache.ts';
import { exampleVectors } from '../../router/trainer.ts';
import { anyTicket } from '../archive/mask.ts';
import { groupBy, spreadOver } from '../lists.ts';
import type { ArchiveRecord, DraftRecord } from '../records.ts';
import type { FoundGroup, Grouping } from './find-groups.ts';
import type { Known, Text } from './points.ts';

export type Group = Omit<FoundGroup, 'places'> & { /** The most typical first. */ requests: ArchiveRecord[] };

const knownExamples = 2_500;
const textsOfDraft = 20;
/** The encoder's last two layers. */
const vectorWidth = 2 * model.width;

/** Messages with the same spelling differ only in case, spaces and punctuation. */
export const spellingOf = (text: string) => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

/** To the encoder, messages with the same key are alike whatever they ask, and masking gives them all the same. */
const withoutKeys = ({ text, language }: Text) => text.replaceAll(anyTicket, { en: 'it', zh: '它' }[language]);

export async function groupRequests(
  requests: ArchiveRecord[],
  drafts: DraftRecord[],
  { registry, encoder }: Pick<Understanding, 'registry' | 'encoder'>,
  signal: AbortSignal,
): Promise<Group[]> {
  const copies = [...groupBy(requests, ({ text }) => spellingOf(text)).values()];
  const texts = copies.map(([{ text, language, candidates }]) => ({ text, language, candidates }));
  const drafted = drafts.flatMap(({ _id, evidence }) =>
    spreadOver(evidence, textsOfDraft).map(({ text, language }) => ({ label: _id, text, language })),
  );

  // What people wrote is never put in the cache, where erasing a person could not find it.
  async function encoded<Some extends Text>(some: Some[]): Promise<Some[]> {
    const vectors = await encoder?.encodeAll([...new Set(some.map(withoutKeys))], { signal });
    return some.map((each) => ({ ...each, vector: vectors?.get(withoutKeys(each))?.slice(-vectorWidth) }));
  }
  const examples = sampleOfExamples(registry);
  const found = await inThread(
    {
      known: encoder ? await withStoredVectors(examples, encoder, signal) : examples,
      texts: await encoded(texts),
      drafted: await encoded(drafted),
      reasons: Object.keys(registry.noSkill),
      wordGroups: registry.wordGroups,
    },
    signal,
  );

  // The very same words from many people are a group too.
  const placed = new Set(found.flatMap(({ places }) => places));
  const draftedAs = new Map(drafts.flatMap(({ _id, evidence }) => evidence.map(({ text }) => [spellingOf(text), _id])));
  const alone = copies.flatMap((same, place) =>
    placed.has(place) ? [] : { requests: same, drafted: draftedAs.get(spellingOf(same[0].text)) },
  );
  return [
    ...found.map(({ places, ...kin }) => ({ ...kin, requests: places.flatMap((at) => copies[at] ?? []) })),
    ...alone,
  ];
}

async function inThread(grouping: Grouping, signal: AbortSignal): Promise<FoundGroup[]> {
  const filename = packagePath('dist/server/learning/grouping/find-groups.js');
  const thread = new Piscina<Grouping, FoundGroup[]>({ filename, minThreads: 0, maxThreads: 1 });
  try {
    return await thread.run(grouping, { signal });
  } finally {
    await thread.destroy();
  }
}

/** The router has encoded its examples already. */
async function withStoredVectors(examples: Known[], encoder: Encoder, signal: AbortSignal): Promise<Known[]> {
  const known: Known[] = [];
  for (const [name, own] of groupBy(examples, ({ label }) => label)) {
    const vectors = await exampleVectors({ name, texts: own.map(({ text }) => text) }, { encoder, cacheDir, signal });
    const vectorAt = (at: number) =>
      new Float32Array(vectors[at]?.slice(-vectorWidth) ?? []).map((byte) => byte / vectorScale);
    known.push(...own.map((example, at) => ({ ...example, vector: vectorAt(at) })));
  }
  return known;
}

function sampleOfExamples({ skills, noSkill }: Registry): Known[] {
  const lists = [...skills.map(({ name, examples }) => [name, examples] as const), ...Object.entries(noSkill)];
  const share = Math.ceil(knownExamples / (languages.length * lists.length));
  return lists.flatMap(([label, examples]) =>
    languages.flatMap((language) =>
      spreadOver(examples[language] ?? [], share).map((text) => ({ label, language, text })),
    ),
  );
}
