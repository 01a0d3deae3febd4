import { containing, exactly, finder, following, preceding, type Span, slice } from '../../language/match.ts';
import { familiarNameIn, isGroupName, likeness, likenessToPerson, nameFrom, nameUntil } from '../../language/names.ts';
import { words } from '../../language/words.ts';
import { findMentions } from './mentions.ts';
import { type Form, type Message, touching } from './message.ts';

const findSureCues = finder(words('personCues'));
const findCues = finder(words('beneficiaryCues'));
const findEnds = finder(words('beneficiaryEnds'));
const findVerbs = finder(words('nameVerbs'));
const thirdPerson = containing(words('thirdPersons'));
const afterBystander = preceding(words('bystanders', 'denials'));
const beforeBystander = following(words('groups', 'bystanderEnds'));
const beforeArticle = following(words('determiners'));
const weekdayOrMonth = exactly(words('weekdays', 'months'));

interface Candidate {
  name: Span | undefined;
  /** Where the words that point at the name begin. */
  from: number | undefined;
  /** How much it must look like a person's. */
  needs: number;
}

/** The name of whoever a request is for. "For Photoshop" has the same shape as "for Priya", so shape is not enough. */
export function findBeneficiary(form: Form, message: Message): Span | undefined {
  const { folded } = message;
  const known = form.slots.flatMap(({ vocabulary }) => (vocabulary ? findMentions(vocabulary, folded) : []));
  const isBarrier = touching([...known, ...message.requests, ...findVerbs(folded)], folded.length);
  const isCorrection = folded.length < 40 && message.requests.length === 0 && known.length === 0;
  const afterLooseCue = isCorrection || thirdPerson.test(folded) ? likeness.byShape : likeness.sure;

  const fromCue = (cue: Span): Candidate => {
    if (beforeArticle(folded, cue.end)) return { name: undefined, from: undefined, needs: likeness.sure };
    const [ahead = ''] = /^\p{Script=Han}{2,7}/u.exec(folded.slice(cue.end, cue.end + 7)) ?? [];
    const name =
      familiarNameIn(folded, { start: cue.end, end: cue.end + ahead.length }) ?? nameFrom(message, cue.end, isBarrier);
    return { name, from: name?.start, needs: ahead ? likeness.byShape : afterLooseCue };
  };
  const candidates: Candidate[] = [
    ...findSureCues(folded).map((cue) => ({ ...fromCue(cue), from: cue.start, needs: likeness.byShape })),
    ...findCues(folded).map(fromCue),
    ...findEnds(folded).map((cue) => {
      const name = nameUntil(message, cue.start, isBarrier);
      return { name, from: name?.start, needs: likeness.sure };
    }),
  ];

  return candidates.find(({ name, from = 0, needs }) => {
    if (!name || afterBystander(folded, from) || beforeBystander(folded, name.end)) return false;
    const said = slice(folded, name);
    return likenessToPerson(message, name) >= needs && !isGroupName(said) && !weekdayOrMonth.test(said);
  })?.name;
}
