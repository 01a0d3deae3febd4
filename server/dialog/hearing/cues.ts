// The general words by which people steer a conversation, in every language at once.
import { conversation as en } from '../../language/en/conversation.ts';
import { fold } from '../../language/fold.ts';
import { anyOf, containing, finder, type Span } from '../../language/match.ts';
import { findPeriod } from '../../language/periods.ts';
import { repeated } from '../../language/repeated.ts';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import { conversation as zh } from '../../language/zh/conversation.ts';
import type { Skill } from '../../registry/skill.ts';
import type { ReadingContext } from '../slots/reading.ts';

type Cue = keyof typeof en;

/** Longer than any run of cues, so nothing below ever scans a pasted log. */
const shortMessage = 120;
const gap = '[\\s,.!?:;、。~…-]';

const phrasesOf = (cue: Cue) => [...en[cue], ...zh[cue]];
const tableOf = (pattern: (phrase: string) => string) =>
  Object.fromEntries(Object.keys(en).map((cue) => [cue, new RegExp(pattern(anyOf(phrasesOf(cue as Cue))))])) as Record<
    Cue,
    RegExp
  >;

const courtesy = anyOf(phrasesOf('courtesies'));
const courtesies = `(?:${courtesy}${gap}{0,3}){0,3}`;
const whole = (cue: string) => `^${courtesies}(?:${cue}${gap}{0,3}){1,3}${courtesies}$`;
const wholes = tableOf(whole);
const openings = tableOf((cue) => `^(?:${cue}${gap}{0,3}){1,3}`);
// "Great, go ahead" opens with a yes, and "file the ticket" may be one.
const submission = `(?=${wholes.submissions.source}).+`;
openings.yes = new RegExp(`^(?:${submission}|${courtesies}(?:${anyOf(phrasesOf('yes'))}${gap}{0,3}){1,3})`);
const clauses = tableOf((cue) => `^(?:${cue}(?: ?[,.!:;、。]| -|(?<=[一-鿿]) )${gap}{0,3}){1,3}`);

/** A skin tone or a style mark does not change what an emoji says. */
const plain = repeated((text) => fold(text.trim()).replace(/\p{Emoji_Modifier}|\uFE0F/gu, ''));

/** The message is that cue and nothing more. "Ok?" asks, and does not agree. */
export function isOnly(cue: Cue, text: string): boolean {
  if (text.length >= shortMessage) return false;
  const said = plain(text);
  return wholes[cue].test(said) && !(cue === 'yes' && said.includes('?'));
}

const dismissal = containing([...phrasesOf('dismissals'), ...phrasesOf('aborts')]);
const refusals = new RegExp(whole(anyOf((['dismissals', 'aborts', 'no', 'pauses'] as const).flatMap(phrasesOf))));

/** The message only drops the request, however many ways it says so: "no, never mind, forget it". */
export const isWayOut = (text: string) =>
  isOnly('aborts', text) ||
  isOnly('undos', text) ||
  (text.length < shortMessage && dismissal.test(plain(text)) && refusals.test(plain(text)));

function rest(pattern: RegExp, text: string): string | undefined {
  const trimmed = text.trim();
  const opening = pattern.exec(fold(trimmed.slice(0, shortMessage)));
  return opening ? trimmed.slice(opening[0].length) : undefined;
}

/** What follows the cue, if the message opens with it. */
export const after = (cue: Cue, text: string) => rest(openings[cue], text);

/** As `after`, where punctuation sets the cue apart: "stop, show my tickets", but not "stops every hour". */
export const afterClause = (cue: Cue, text: string) => rest(clauses[cue], text);

/** What follows the words that drop a request, if the message opens with them and goes on. */
export function afterWayOut(text: string): string | undefined {
  const retracted = after('retractions', text);
  const isWhole = retracted && after('objects', retracted) === undefined;
  return afterClause('dismissals', text) ?? afterClause('aborts', text) ?? (isWhole ? retracted : undefined);
}

/** "Oh wait, it works now", with no "but" to follow. */
export function isRecovery(text: string): boolean {
  const opened = after('courtesies', text) ?? text;
  const said = after('corrections', opened) ?? opened;
  const cause = afterClause('recoveries', said);
  if (isQuestion(text) || text.length >= shortMessage) return false;
  if (cause === undefined) return [text, said, after('yes', text) ?? ''].some((each) => isOnly('recoveries', each));
  return cause === '' || after('causes', cause) !== undefined;
}

/** "Hang on, let me try another cable". */
export const isAttempt = (text: string) => after('attempts', after('asides', text) ?? text) !== undefined;

/** What follows a yes that stands apart, as in "yes please, but…" and "yes and…". */
export function afterYes(text: string): string | undefined {
  const opened = after('yes', text);
  if (!opened) return undefined;
  const said = after('courtesies', opened) ?? opened;
  const isLinked = after('sequels', said) ?? after('corrections', said);
  return isLinked ? said : afterClause('yes', text);
}

const otherTicket = containing(phrasesOf('otherTickets'));
export const turnsDownTicket = (text: string) => text.length < shortMessage && otherTicket.test(fold(text));

const ending = (cue: Cue) => new RegExp(`${anyOf(phrasesOf(cue))}${gap}{0,3}$`);

const likewise = ending('likewise');
export const endsWithLikewise = (text: string) => text.length < shortMessage && likewise.test(fold(text));

const reasonEnding = ending('reasonEndings');
export const givesReason = (text: string) =>
  after('reasons', text) !== undefined || reasonEnding.test(fold(text.trim().slice(-12)));

/** What follows a field's name, in a message that opens with it: "quarterly audit", of "set the reason to quarterly audit". */
export function afterFieldName(text: string, names: string[]): string | undefined {
  const named = after('beforeField', text) ?? text.trim();
  const name = names.find((each) => fold(named.slice(0, each.length)) === fold(each));
  const remainder = name && named.slice(name.length);
  if (!remainder) return undefined;
  return after('afterField', remainder) ?? (isOnly('wrong', remainder) ? remainder : undefined);
}

const questionMark = containing(phrasesOf('questionMarks'));
export const endsAsQuestion = (text: string) => questionMark.test(fold(text.trim().slice(-6)));
export const isQuestion = (text: string) => after('questions', text) !== undefined || endsAsQuestion(text);

const findFillers = finder(phrasesOf('fillers'));

/** Latin words, with two Chinese characters counted as one. */
export function countWords(folded: string): number {
  return (folded.match(/[a-z\d][a-z\d']*/g)?.length ?? 0) + (folded.match(/\p{sc=Han}/gu)?.length ?? 0) / 2;
}

const skillFinders = new WeakMap<Skill, { values: (folded: string) => Span[]; request: (folded: string) => Span[] }>();

function findersOf(skill: Skill) {
  const named = skill.slots.flatMap(({ vocabulary }) => Object.values(vocabulary?.values ?? {}));
  const finders = skillFinders.get(skill) ?? {
    values: finder(named.flatMap(({ words = [] }) => words)),
    request: finder(skill.requestWords),
  };
  skillFinders.set(skill, finders);
  return finders;
}

function wordsOutside(folded: string, spans: Span[]): number {
  const kept = folded.split('');
  for (const { start, end } of [...spans, ...findFillers(folded)]) kept.fill(' ', start, end);
  return countWords(kept.join(''));
}

/** How many words a message has beside values for this skill. With none, it can only be an answer or a follow-up. */
export function wordsBesideValues(text: string, skill: Skill, context: ReadingContext): number {
  if (text.length >= shortMessage) return Number.POSITIVE_INFINITY;
  const folded = fold(text);
  const period = skill.slots.some(({ type }) => type === 'period') && findPeriod(text, context);
  return wordsOutside(folded, [
    ...findTicketKeys(text),
    ...(period ? [period] : []),
    ...findersOf(skill).values(folded),
  ]);
}

/** In "and 977?" nothing says that the number is a ticket's, but there is nothing else for it to be. */
export function withLoneNumberAsKey(text: string): string {
  const number = text.length < shortMessage ? /\d{3,7}/.exec(fold(text)) : null;
  if (!number || findTicketKeys(text).length > 0) return text;
  return wordsOutside(fold(text), [{ start: number.index, end: number.index + number[0].length }]) === 0
    ? `#${number[0]}`
    : text;
}

/** The message only repeats the skill's own verb, as "close it" does. */
export function echoesRequest(text: string, skill: Skill): boolean {
  if (text.length >= shortMessage) return false;
  const folded = fold(text);
  const spans = findersOf(skill).request(folded);
  return spans.length > 0 && wordsOutside(folded, spans) === 0;
}
