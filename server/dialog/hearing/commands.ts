// "/name" starts a skill by its name, with no routing. It is the only way in words to a manual skill.
import { fold } from '../../language/fold.ts';
import { speller } from '../../language/spelling.ts';
import type { Role } from '../../protocol/basics.ts';
import type { Commands } from '../../protocol/chat.ts';
import type { Registry } from '../../registry/registry.ts';
import { isRouted, type Skill } from '../../registry/skill.ts';
import { takeReadings } from '../filling/form.ts';
import { buttonFor } from '../saying/buttons.ts';
import { readAnswer, readSlots } from '../slots/read.ts';
import type { Turn } from '../turn.ts';
import { offerSkills } from './offers.ts';
import { routeRequest, startRequests } from './requests.ts';

const mostSuggestions = 5;

/** A name that goes on with a slash or a dot is a path. Chinese may follow a name with no space. */
const command = /^\/(?:([a-z][\w-]{0,79})(?:$|[\s:,]+|(?=\p{sc=Han}))|\??$)/u;

export function readCommand(message: string): { name: string; words: string } | undefined {
  const text = message.trim();
  if (fold(text.charAt(0)) !== '/') return undefined;
  const [whole, name = ''] = command.exec(fold(text.slice(0, 200))) ?? [];
  return whole ? { name: name.replaceAll('-', '_'), words: text.slice(whole.length).trim() } : undefined;
}

/** Manual skills come first, having no other way in. One that only a button starts would make no sense here. */
function listed(registry: Registry, role: Role): Skill[] {
  const open = registry.openTo(role);
  return [...open.filter(({ manual }) => manual), ...open.filter(isRouted)];
}

export const commandsFor = (registry: Registry, role: Role): Commands => ({
  commands: listed(registry, role).map(({ name, title }) => ({ name, title })),
});

/** Says whether the message was a command, or was answered as an attempt at one. */
export async function hearCommand(turn: Turn, text: string): Promise<boolean> {
  const { name, words = '' } = readCommand(text) ?? {};
  if (name === undefined) return false;
  const skill = turn.mind.registry.find(name);
  if (skill) {
    await start(turn, skill, words, text);
    return true;
  }

  const skills = listed(turn.mind.registry, turn.person.role);
  const wantsList = name === '' || name === 'help';
  // "/tmp" may be the answer to a question, and "/tmp is full" may be a request.
  if (!wantsList && turn.state.attending && !name.includes('_')) return false;
  const similar = wantsList ? [] : skills.filter((each) => resembles(name, each.name)).slice(0, mostSuggestions);
  if (similar.length > 0) {
    const { sentences, noSuchCommand, didYouMean } = turn.phrases;
    const buttons = similar.map((each) => buttonFor(turn, each));
    offerSkills(turn, sentences([noSuchCommand(name), didYouMean]), words, buttons);
    return true;
  }
  const found = words ? await routeRequest(turn, text) : undefined;
  if (found?.kind === 'plan') startRequests(turn, found.requests, text);
  else list(turn, skills, wantsList ? undefined : name);
  return true;
}

async function start(turn: Turn, skill: Skill, words: string, quote: string): Promise<void> {
  startRequests(turn, [{ skill: skill.name, text: words }], quote);
  const [task] = turn.state.tasks;
  const first = skill.slots.find(({ required, ask, default: preset }) => (required || ask) && preset === undefined);
  if (!task || !first || !words || !skill.roles.includes(turn.person.role)) return;

  // Words that say nothing as a request, such as a bare number or a name, are the answer to the first question.
  const read = readSlots(skill, words, turn.readingContext);
  const isSpokenFor = first.type === 'text' ? Object.keys(read).length > 0 : read[first.name];
  const answer = isSpokenFor ? undefined : readAnswer(skill, first, words, turn.readingContext);
  if (answer) await takeReadings(turn, task, { [first.name]: answer });
}

/** Every word typed starts a word of the name, or is one slip from it. */
function resembles(typed: string, name: string): boolean {
  const parts = name.split('_');
  const respelled = speller(parts)(typed).split('_');
  return respelled.every((word) => word.length > 2 && parts.some((part) => part.startsWith(word)));
}

function list(turn: Turn, skills: Skill[], unknown?: string): void {
  const { phrases, language } = turn;
  const lead = phrases.sentences([unknown !== undefined && phrases.noSuchCommand(unknown), phrases.commands]);
  const lines = skills.map(({ name, title }) => `• ${phrases.pair(`/${name}`, title[language])}`);
  turn.say({ type: 'reply', text: [lead, ...lines].join('\n') });
}
