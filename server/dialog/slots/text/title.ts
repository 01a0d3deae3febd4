import { anyOf, either } from '../../../language/match.ts';
import { words } from '../../../language/words.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { findMentions } from '../mentions.ts';
import { type Form, type Message, skip, touching } from '../message.ts';
import { wholeMessage } from './whole.ts';

const longestTitle = 60;
/** A sentence this short is kept whole, since its end is often the point: "I got a new monitor, and it flickers". */
const longestSentence = 80;
const titleLeadIn = new RegExp(`(?:${either(words('titleLeadIns', 'politeness'))}(?:[ :]{1,2}|(?<![a-z]))){0,3}`, 'y');

/** The first clause that the form's choices recognise, with as much of its sentence as fits. */
export function title(form: Form, vocabulary: Vocabulary, message: Message): string | undefined {
  const { text, folded } = message;
  const body = wholeMessage(vocabulary, message);
  if (!body) return undefined;
  const clauses = message.clauses
    .filter(({ start, end }) => end > body.start && start < body.end)
    .slice(0, 8)
    .map(({ start, end }) => ({ start: Math.max(start, body.start), end: Math.min(end, body.end) }));
  const head = folded.slice(0, clauses.at(-1)?.end);
  const topics = form.slots.flatMap(({ type, required, vocabulary }) =>
    type === 'enum' && required && vocabulary ? findMentions(vocabulary, head) : [],
  );
  const index = Math.max(0, clauses.findIndex(touching(topics, head.length)));

  // A Chinese character takes the room of two letters.
  const width = /\p{Script=Han}/u.test(head) ? 2 : 1;
  const first = clauses[index] ?? body;
  const afterLeadIn = skip(titleLeadIn, folded, first.start);
  const start = afterLeadIn < first.end - 2 ? afterLeadIn : first.start;
  const isShort = (body.end - start) * width <= longestSentence;
  const room = (isShort ? longestSentence : longestTitle) / width;
  let end = first.end;
  for (const next of clauses.slice(index + 1)) {
    const isEnough =
      end - start > room / 3 && (next.end - start > room || /[.!?。\n]/.test(folded.slice(end, next.start)));
    if (isEnough) break;
    end = next.end;
  }
  const shortened = shorten(text.slice(start, end).replace(/\s+/g, ' '), room);
  return capitalised(shortened);
}

/** A first word with no vowel is initials: "vpn" becomes "VPN", and "iPad" stays. */
export const capitalised = (text: string) =>
  text.replace(/^(?:[b-df-hj-np-tv-xz]{2,4}(?![a-z])|[a-z](?![A-Z]))/, (start) => start.toUpperCase());

const naturalBreak = new RegExp(` ${anyOf(words('titleBreaks'))} `, 'g');

function shorten(title: string, room: number): string {
  if (title.length <= room) return title;
  const natural = [...title.slice(0, room + 10).matchAll(naturalBreak)].findLast(
    ({ index }) => index > room / 2 && index <= room,
  );
  if (natural) return title.slice(0, natural.index).replace(/,$/, '');
  const cut = title.slice(0, room).replace(/(?<=.{20}) \S*$/, '');
  return `${[...cut]
    .slice(0, room - 1)
    .join('')
    .replace(/[\ud800-\udbff]$/, '')}…`;
}
