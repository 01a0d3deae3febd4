// From the values that people chose or corrected, to the words that should have named those values.
import { finderOf } from '../../dialog/slots/phrases.ts';
import { fold } from '../../language/fold.ts';
import type { SlotWords } from '../../protocol/learning.ts';
import type { Skill } from '../../registry/skill.ts';
import { groupBy } from '../lists.ts';
import type { ArchiveRecord } from '../records.ts';
import { keywordsOf } from './subject.ts';

const peopleNeeded = 2;
/** A word in more of the skill's examples than this share is part of the request, and names no value. */
const commonShare = 0.01;

/** A word counts when several people used it, always for the same value. `requests` are those that taught one. */
export function learnVocabulary(skill: Skill, all: ArchiveRecord[]) {
  const examples = Object.values(skill.examples).flat().map(fold);
  const ownWords = fold([skill.description, ...Object.values(skill.title)].join(' '));
  const isCommon = (word: string) =>
    ownWords.includes(word) || examples.filter((text) => text.includes(word)).length > commonShare * examples.length;
  const uses = all.flatMap((request) =>
    (request.rewordings ?? [])
      .filter((rewording) => rewording.skill === skill.name)
      .flatMap(({ slot, value }) => keywordsOf(request.text).map((word) => ({ request, slot, value, word }))),
  );

  const lessons = [...groupBy(uses, ({ slot, word }) => `${slot} ${word}`).values()].filter((same) => {
    const [{ slot, value, word }] = same;
    const known = skill.slots.find(({ name }) => name === slot)?.vocabulary?.values?.[value];
    const isAgreed = same.every((use) => use.value === value);
    const people = new Set(same.map(({ request }) => request.person)).size;
    if (!known || word.length < 2 || !isAgreed || people < peopleNeeded) return false;
    return finderOf(known.words)(word).length === 0 && !isCommon(word);
  });

  const firstUses = lessons.map(([use]) => use);
  const vocabulary = [...groupBy(firstUses, ({ slot, value }) => `${slot} ${value}`).values()].map(
    (same): SlotWords => ({ slot: same[0].slot, value: same[0].value, words: same.map(({ word }) => word) }),
  );
  return { vocabulary, requests: [...new Set(lessons.flat().map(({ request }) => request))] };
}
