import { containing, exactly, finder, following, preceding, type Span } from '../../language/match.ts';
import {
  familiarPart,
  isGroupName,
  likenessToPerson,
  nameFrom,
  nameUntil,
  withoutHonorific,
} from '../../language/names.ts';
import { words } from '../../language/words.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import type { Vocabulary } from '../../registry/vocabulary-schema.ts';
import { findMentions } from './mentions.ts';
import { core, type Form, type Message, references, slice, touching } from './message.ts';
import { finderOf } from './phrases.ts';
import type { Reading } from './reading.ts';

const afterDenial = preceding(words('denials').map((denial) => `(${denial}) [to|for|给|转给]`));
const afterBystander = preceding(words('bystanders').map((cue) => `(${cue}) [同事]`));
const myself = exactly(words('myself').map((me) => `[for|to|给|是] (${me})`));

/** With a vocabulary, the person or team that its cues lead to. Without, the colleague whom a request is for. */
export function readPerson(form: Form, slot: Slot, message: Message): Reading | undefined {
  const { folded, clauses } = message;
  const last = clauses.at(-1);
  if (last && clauses.length <= 2 && folded.length < 40 && myself.test(slice(folded, core(folded, last))))
    return { kind: 'self' };
  if (slot.vocabulary) return readCued(slot.vocabulary, message);
  const name = findBeneficiary(form, message);
  return name && { kind: 'name', name: slice(message.text, name) };
}

/** In answer to "who?", a bare name will do. */
export function answerPerson(form: Form, slot: Slot, message: Message): Reading | undefined {
  const reading = readPerson(form, slot, message);
  const last = message.clauses.at(-1);
  if (reading || !last) return reading;
  const answer = core(message.folded, last);
  const name = nameFrom(message, answer.start, () => false);
  return name && answer.end - name.end < 8 && message.keys.length === 0 ? nameReading(message, name) : undefined;
}

const nameReading = ({ text, folded }: Message, name: Span): Reading => ({
  kind: 'name',
  name: withoutHonorific(slice(text, name), slice(folded, name)),
});

function readCued(vocabulary: Vocabulary, message: Message): Reading | undefined {
  const { folded } = message;
  const find = (phrases: string[] | undefined) => finderOf(phrases)(folded);
  const [after, before] = [find(vocabulary.after), find(vocabulary.before)];
  const barriers = [...references(message), ...message.requests, ...find(vocabulary.ignore), ...after, ...before];
  const isBarrier = touching(barriers, folded.length);

  const names = [
    ...after.map((cue) => ({ cue, name: nameFrom(message, cue.end, isBarrier), least: 0 })),
    ...before.map((cue) => ({ cue, name: nameUntil(message, cue.start, isBarrier), least: 1 })),
  ].flatMap(({ cue, name, least }) => {
    if (!name || name.end - name.start < 2 || afterDenial(folded, Math.min(cue.start, name.start))) return [];
    const likeness = isGroupName(slice(folded, name)) ? 2 : likenessToPerson(message, name);
    return likeness >= least ? [{ name, score: likeness - least / 2 + (cue.end - cue.start > 1 ? 0.25 : 0) }] : [];
  });
  // The destination tends to come after the story, so a tie goes to the later name.
  const [best] = names.sort((a, b) => b.score - a.score || b.name.start - a.name.start);

  const self = find(vocabulary.self).findLast(({ start }) => !afterDenial(folded, start));
  if (self && (!best || best.score < 1 || self.end >= best.name.start)) return { kind: 'self' };
  if (best) return nameReading(message, familiarPart(folded, best.name));

  // A correction may be the name alone: "no, Priya".
  const last = message.clauses.at(-1);
  const answer = last && core(folded, last);
  const isName =
    answer && !isBarrier(answer) && (likenessToPerson(message, answer) === 2 || isGroupName(slice(folded, answer)));
  const name = isName && answer.end - answer.start < 30 ? nameFrom(message, answer.start, isBarrier) : undefined;
  return name && nameReading(message, name);
}

const findSureCues = finder(words('personCues'));
const findCues = finder(words('beneficiaryCues'));
const findEnds = finder(words('beneficiaryEnds'));
const findVerbs = finder(words('nameVerbs'));
const thirdPerson = containing(words('thirdPersons'));
const beforeKind = following(words('groups'));
const weekdayOrMonth = exactly(words('weekdays', 'months'));

/** The name of whoever a request is for. "For Photoshop" has the same shape, so shape alone is not enough. */
export function findBeneficiary(form: Form, message: Message): Span | undefined {
  const { folded } = message;
  const known = form.slots.flatMap(({ vocabulary }) => (vocabulary ? findMentions(vocabulary, folded) : []));
  const isBarrier = touching([...known, ...message.requests, ...findVerbs(folded)], folded.length);
  const isCorrection = folded.length < 40 && message.requests.length === 0 && known.length === 0;
  const needed = thirdPerson.test(folded) || isCorrection ? 1 : 2;

  const candidates = [
    ...findSureCues(folded).map((cue) => ({ at: cue.start, name: nameFrom(message, cue.end, isBarrier), needed: 1 })),
    ...findCues(folded).map((cue) => {
      const name = /^ (?:the|an?) /.test(folded.slice(cue.end, cue.end + 5))
        ? undefined
        : nameFrom(message, cue.end, isBarrier);
      // 给 and 替 take a person far more often than "for" does.
      return { at: name?.start ?? 0, name, needed: /[a-z]/.test(slice(folded, cue)) ? needed : 1 };
    }),
    ...findEnds(folded).map((cue) => {
      const name = nameUntil(message, cue.start, isBarrier);
      return { at: name?.start ?? 0, name, needed: 2 };
    }),
  ];
  for (const { at, name: found, needed } of candidates) {
    const name = found && familiarPart(folded, found);
    if (!name || afterBystander(folded, at) || afterDenial(folded, at) || beforeKind(folded, name.end)) continue;
    const said = slice(folded, name);
    if (likenessToPerson(message, name) >= needed && !isGroupName(said) && !weekdayOrMonth.test(said)) return name;
  }
  return undefined;
}
