// Finds people and teams by what colleagues call them.
import { fold } from '../../language/fold.ts';
import type { Person } from '../../protocol/people.ts';
import type { Team } from '../../protocol/settings.ts';
import { isChinese, runsOf } from './terms.ts';

export interface Match {
  /** An e-mail address or a team's name. */
  value: string;
  label: string;
}

const mostMatches = 8;
const fit = { none: 0, start: 1, part: 2, whole: 3 };

const wordsOf = (name: string) => runsOf(fold(name));

/** Those that fit best, and none that fit less well. Namesakes are told apart by their addresses. */
export function findMatches(given: string, people: Person[], teams: Team[] = []): Match[] {
  const said = fold(given.slice(0, 254)).trim().replace(/^@/, '');
  const words = wordsOf(said);
  if (words.length === 0) return [];

  const candidates = [
    ...people.map((person) => ({ value: person.email, label: person.name, fit: personFit(said, words, person) })),
    ...teams.map((team) => ({ value: team.name, label: team.name, fit: teamFit(said, team) })),
  ];
  const bestFit = candidates.reduce((best, each) => Math.max(best, each.fit), fit.start);
  const best = candidates.filter((each) => each.fit === bestFit).slice(0, mostMatches);
  return best.map(({ value, label }) => {
    const hasNamesake = best.some((other) => other.label === label && other.value !== value);
    return { value, label: hasNamesake ? `${label} (${value})` : label };
  });
}

function personFit(said: string, words: string[], { name, email }: Person): number {
  if (said.includes('@')) return said === email ? fit.whole : fit.none;
  const own = wordsOf(name);
  if (own.toSorted().join(' ') === words.toSorted().join(' ')) return fit.whole;

  // The address often spells a Chinese name in Latin letters.
  const parts = [...own, ...wordsOf(email.split('@', 1).join(''))];
  if (words.every((word) => parts.some((part) => part === word || isCalled(part, word)))) return fit.part;
  const isStart = (word: string) => word.length > 2 && parts.some((part) => part.startsWith(word));
  return words.every((word) => parts.includes(word) || isStart(word)) ? fit.start : fit.none;
}

/** Whether a Chinese name answers to a given name, or to a surname as in 小王, 老王 and 王工. */
function isCalled(name: string, word: string): boolean {
  if (!isChinese(word)) return false;
  const surname = word.replace(/^[小老](?=.)|(?<=.)(?:工|总|哥|姐|师傅|老师|经理|主管|先生|女士)$/u, '');
  return name.startsWith(surname) || (word.length > 1 && name.endsWith(word));
}

const bareTeamName = (name: string) =>
  wordsOf(name)
    .filter((word) => !/^(?:the|team|group|folks|guys|people|queue)$/.test(word))
    .join(' ')
    .replace(/(?:小组|团队|部门|组|部)(?:的同事|那边)?$/, '')
    .trim();

function teamFit(said: string, { name, aliases }: Team): number {
  const wanted = bareTeamName(said);
  const names = [name, ...aliases].map(bareTeamName);
  if (wanted && names.includes(wanted)) return fit.whole;
  return wanted.length > 1 && names.some((each) => ` ${each} `.includes(` ${wanted} `)) ? fit.start : fit.none;
}
