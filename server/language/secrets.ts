import { fold } from './fold.ts';
import { anyOf, containing, either, type Span, slice, spansOf } from './match.ts';
import { passphrasesIn } from './passphrases.ts';
import { words } from './words.ts';

const mask = '••••••';

/** Secrets that give themselves away by their shape. The first group of each is masked. */
const shapes = [
  /(-----begin [a-z ]{0,20}private key[a-z ]{0,10}-----[\s\S]*?(?:-----end [a-z ]{0,40}-----|$))/dg,
  /(?<![\w-])((?:sk-|[sr]k_live_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|npm_|aiza)[\w-]{16,})/dg,
  /\b(a[ks]ia[a-z\d]{16})\b/dg,
  /(?<![\w-])(eyj[\w-]{8,}\.[\w-]{8,}\.[\w-]*)/dg,
  /\b(?:bearer|authorization: basic) ((?=[a-z]{0,40}[\d=])[\w.~+/=-]{12,})/dg,
  /(?<![\d-])((?:\d{6}-){7}\d{6})(?!\d)/dg,
  /:\/\/[^\s:/@]{0,100}:([^\s/]{1,200})@/dg,
  /(?:password|passwd|pwd|token|secret|api_?key|access_key|[?&]sig|[?&]key)=([^\s&"';,•]+)/dg,
];

/** A longer value is judged by this much of it, and then masked whole. */
const longestJudged = 200;

/** A name, perhaps a word such as "is", and then a value in quotes or up to the next space. */
const said = (nouns: string[]) =>
  new RegExp(
    `${anyOf(nouns)}"?(?<link> ?${anyOf(words('secretLinks'))} ?:?| ?[:=])?\\s{0,3}` +
      `(?=(?<quote>["'\`])(?<quoted>[^\\n]{1,100}?)\\k<quote>|(?<bare>[!-~]{1,${longestJudged}}))`,
    'dg',
  );

interface Candidate {
  /** As typed, less any punctuation after it. */
  value: string;
  /** Whether "is" or a colon announces it. */
  announced: boolean;
  quoted: boolean;
  endsClause: boolean;
  /** A word before 的 says whose password it is. */
  describes: boolean;
}

const state = new RegExp(`^${either(words('passwordStates'))}$|(?:ed|ing|ly|ble)$`);
/** Keys, error codes, addresses, dates, measures and product names, which often follow the word "password". */
const harmless =
  /^(?:#|it-?\d|0x|https?:|[\w.]+@\w+\.\w|\d+[-/]\d+[-/]\d|\d+-[a-z]+$|[a-z]+(?:365|1[01])$|\d+(?:st|nd|rd|th)$)/i;
const mixed = (value: string) => /\d/.test(value) && /[a-z]/i.test(value);

function isPassword({ value, announced, quoted, endsClause, describes }: Candidate): boolean {
  if (value.length < 4 || describes || (!/\d/.test(value) && state.test(value.toLowerCase()))) return false;
  if (announced && quoted) return true;
  if (!announced) return !harmless.test(value) && ((value.length >= 6 && mixed(value)) || /^\d{6,}$/.test(value));
  if (/^(?:it-\d|https?:)/i.test(value)) return false;
  return /\d|[@#$%^&*_+=!~]./.test(value) || /[a-z][A-Z]/.test(value) || (endsClause && /^[a-z]{6,}$/i.test(value));
}

const kinds = [
  { pattern: said(words('passwordNouns')), isSecret: isPassword },
  {
    pattern: said(words('keyNouns')),
    isSecret: ({ value, announced }: Candidate) =>
      /\d/.test(value) && value.length >= (announced ? 6 : 16) && !harmless.test(value),
  },
  { pattern: said(words('codeNouns')), isSecret: ({ value }: Candidate) => /^\d{3,4}[ -]?\d{1,4}$/.test(value) },
];

/** Hides the passwords, keys and one-time codes in a message, and leaves talk about them alone. */
export function maskSecrets(text: string): { text: string; masked: boolean } {
  const folded = fold(text);
  const secrets = [
    ...shapedSecrets(folded),
    ...saidSecrets(text, folded),
    ...nearbySecrets(folded),
    ...passphrasesIn(folded),
    ...looseCodes(folded),
  ].sort((a, b) => a.start - b.start);
  let result = '';
  let position = 0;
  for (const { start, end } of secrets) {
    if (start > position || result === '') result += text.slice(position, start) + mask;
    position = Math.max(position, end);
  }
  result += text.slice(position);
  return { text: result, masked: result !== text };
}

function* shapedSecrets(folded: string): Generator<Span> {
  for (const shape of shapes) {
    for (const { indices } of folded.matchAll(shape)) {
      if (indices?.[1]) yield { start: indices[1][0], end: indices[1][1] };
    }
  }
}

const aboutSigningIn = containing(words('passwordNouns', 'signInNouns'));
/** Letters, digits and a symbol, as password rules demand and as no word, model or address has. */
const strong =
  /(?<![!-~])(?=[\w!@#$%^&*]{0,30}[!@#$%^&*])[a-z](?=[\w!@#$%^&*]{0,30}\d)[\w!@#$%^&*]{6,30}(?![\w!@#$%^&*]|\.\w)/g;
const nearness = 30;

/** "I tried Hunter22! as my password". */
const nearbySecrets = (folded: string): Span[] =>
  spansOf(strong, folded).filter(
    (span) =>
      !harmless.test(slice(folded, span).replace(/!+$/, '')) &&
      aboutSigningIn.test(folded.slice(Math.max(0, span.start - nearness), span.end + nearness)),
  );

const looseCode = new RegExp(
  `${anyOf(words('looseCodeNouns'))}(?: ?${anyOf(words('secretLinks'))} ?:?| ?:)? ?(?<code>\\d{3}[ -]?\\d{3})(?![\\w-]|[ .]\\d)`,
  'dg',
);
const aboutFault = containing(words('faultNouns'));

/** "The code is 482913", unless the talk is of an error's code. */
function* looseCodes(folded: string): Generator<Span> {
  for (const { index, indices } of folded.matchAll(looseCode)) {
    const [start, end] = indices?.groups?.code ?? [0, 0];
    if (!aboutFault.test(folded.slice(Math.max(0, index - 2 * nearness), start))) yield { start, end };
  }
}

function* saidSecrets(text: string, folded: string): Generator<Span> {
  for (const { pattern, isSecret } of kinds) {
    let done = 0;
    for (const { groups = {}, indices } of folded.matchAll(pattern)) {
      const start = (indices?.groups?.quoted ?? indices?.groups?.bare)?.[0];
      if (start === undefined || start < done) continue;
      const end = start + (groups.quoted?.length ?? bareLength(text, folded, start, groups.bare ?? ''));
      const candidate = {
        value: text
          .slice(start, end)
          .normalize('NFKC')
          .replace(/!{1,5}$/, ''),
        announced: groups.link !== undefined,
        quoted: groups.quoted !== undefined,
        endsClause: /^(?:$|[^ •]| and | but )/.test(folded.slice(end, end + 5)),
        describes: /^[a-z]+的$/.test(folded.slice(start, end + 1)),
      };
      if (candidate.value.includes(mask) || !isSecret(candidate)) continue;
      done = groups.bare?.length === longestJudged ? start + `${folded.slice(start)} `.search(/[^!-~]/) : end;
      yield { start, end: done };
    }
  }
}

/** A value without quotes stops at Chinese punctuation and before a full stop. A code may be typed as "123 456". */
function bareLength(text: string, folded: string, start: number, bare: string): number {
  if (/^\d{3} \d{3}(?!\d)/.test(folded.slice(start, start + 8))) return 7;
  const [typed = ''] = text.slice(start, start + bare.length).split(/[，；？（）]/, 1);
  return typed.replace(/[.,;?)"']{1,5}$/, '').length;
}
