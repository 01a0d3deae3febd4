import { exactly, finder, following, preceding, type Span, slice } from '../../language/match.ts';
import {
  familiarNameIn,
  isGroupName,
  likeness,
  likenessToPerson,
  nameFrom,
  nameUntil,
  withoutHonorific,
} from '../../language/names.ts';
import { group, words } from '../../language/words.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import type { Vocabulary } from '../../registry/vocabulary-schema.ts';
import { findBeneficiary } from './beneficiary.ts';
import { bareReply, core, type Form, type Message, references, touching } from './message.ts';
import { finderOf } from './phrases.ts';
import type { Reading } from './reading.ts';

const myself = exactly([`[${group('towardsPerson')}] ${group('myself')}`]);
const afterDenial = preceding([`${group('denials')} [${group('towardsPerson')}]`]);
const afterBystander = preceding(words('denials', 'standingIn'));
const beforeMistaken = following(words('mistaken'));
const findSomeone = finder(words('forSomeone'));
const beforePossession = following(words('possessions'));

/** With a vocabulary, the person or team that its cues lead to. Without, the colleague whom a request is for. */
export function readPerson(form: Form, slot: Slot, message: Message): Reading | undefined {
  const reply = bareReply(message);
  if (reply && myself.test(slice(message.folded, reply))) return { kind: 'self' };
  if (slot.vocabulary) return readCued(slot.vocabulary, message);
  const name = findBeneficiary(form, message);
  if (name) return nameReading(message, name);
  const isForSomeone = findSomeone(message.folded).some(({ start }) => !afterBystander(message.folded, start));
  return isForSomeone ? { kind: 'someone' } : undefined;
}

/** In answer to "who?", a bare name will do. */
export function answerPerson(form: Form, slot: Slot, message: Message): Reading | undefined {
  const reading = readPerson(form, slot, message);
  const last = message.clauses.at(-1);
  if (reading || !last || message.keys.length > 0) return reading;
  const answer = core(message.folded, last);
  const name = nameFrom(message, answer.start, () => false);
  // Where any stranger's name is taken, a Chinese sentence must not pass for one.
  if (slot.strangers && /\p{sc=Han}{5}/u.test(slice(message.folded, answer))) return undefined;
  return name && answer.end - name.end < 8 ? nameReading(message, name) : undefined;
}

const nameReading = (message: Message, name: Span): Reading => ({
  kind: 'name',
  name: withoutHonorific(message, name),
});

const likenessToAssignee = (message: Message, name: Span) =>
  isGroupName(slice(message.folded, name)) ? likeness.sure : likenessToPerson(message, name);

function readCued(vocabulary: Vocabulary, message: Message): Reading | undefined {
  const { folded } = message;
  const find = (phrases: string[] | undefined) => finderOf(phrases)(folded);
  const [after, before] = [find(vocabulary.after), find(vocabulary.before)];
  const barriers = [...references(message), ...message.requests, ...find(vocabulary.ignore), ...after, ...before];
  const isBarrier = touching(barriers, folded.length);

  // Anything may follow "to", but what comes before a cue must look like a name.
  const names = [
    ...after.map((cue) => ({ cue, name: nameFrom(message, cue.end, isBarrier), needs: likeness.none })),
    ...before.map((cue) => ({ cue, name: nameUntil(message, cue.start, isBarrier), needs: likeness.byShape })),
  ].flatMap(({ cue, name, needs }) => {
    if (!name || name.end - name.start < 2) return [];
    if (afterDenial(folded, Math.min(cue.start, name.start)) || beforeMistaken(folded, name.end)) return [];
    const score = likenessToAssignee(message, name);
    return score >= needs ? [{ name, score: score - needs / 2 }] : [];
  });
  // The destination tends to come after the story, so a tie goes to the later name.
  const [best] = names.sort((a, b) => b.score - a.score || b.name.start - a.name.start);

  // "Take it" is the speaker, but "let Olga take it" is not.
  const isSpeaker = ({ start, end }: Span) =>
    !afterDenial(folded, start) &&
    !beforePossession(folded, end) &&
    !(best && /^ (?:\w{2,6} )?$/.test(folded.slice(best.name.end, start)));
  const self = find(vocabulary.self).findLast(isSpeaker);
  if (self && (!best || best.score < likeness.byShape || self.end >= best.name.start)) return { kind: 'self' };
  if (best)
    return nameReading(message, (best.score === likeness.none && familiarNameIn(folded, best.name)) || best.name);

  // A correction may be the name alone: "no, Priya".
  const reply = bareReply(message);
  const name = reply && nameFrom(message, reply.start, isBarrier);
  return name && name.end === reply.end && likenessToAssignee(message, name) === likeness.sure
    ? nameReading(message, name)
    : undefined;
}
