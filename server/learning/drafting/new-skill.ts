// A new skill for a group of requests: the language model's design if there is a sound one, and otherwise a plain one.
import { lintFiles } from '../../authoring/lint/lint.ts';
import type { Desk } from '../../desk/desk.ts';
import { listTeams } from '../../desk/teams.ts';
import { digest } from '../../platform/cache.ts';
import type { Ask } from '../../platform/llm.ts';
import type { Localized } from '../../protocol/basics.ts';
import type { DraftContent } from '../../protocol/learning.ts';
import type { Registry } from '../../registry/registry.ts';
import { describeProblem } from '../../registry/yaml-file.ts';
import { anyTicket } from '../archive/mask.ts';
import type { ArchiveRecord, DraftRecord } from '../records.ts';
import { askForDesign } from './ask-model.ts';
import { type Design, filesOf } from './card.ts';
import { capitalised, sharedPhrases } from './subject.ts';
import { teamFor } from './team.ts';

export interface Workshop {
  desk: Desk;
  registry: Registry;
  ask?: Ask;
  /** The names that other drafts have. */
  reserved: Set<string>;
}

export interface Brief {
  requests: ArchiveRecord[];
  subject: Localized;
  examples: Design['examples'];
}

type Written = DraftContent & Pick<DraftRecord, 'writtenBy'>;

export async function draftSkill({ desk, registry, ask, reserved }: Workshop, brief: Brief): Promise<Written> {
  const { requests, subject } = brief;
  const isTaken = (name: string) => reserved.has(name) || registry.find(name) !== undefined || registry.isOff(name);
  const teams = await listTeams(desk);
  const team = await teamFor(desk, teams, requests, subject);
  const plain = withoutContested(registry, { ...plainDesign(brief, isTaken), team });

  const routed = new Set(requests.map((request) => request.routed));
  const designed =
    ask &&
    (await askForDesign(ask, {
      plain,
      teams: teams.map(({ name }) => name),
      neighbours: registry.skills.flatMap(({ name, description }) => (routed.has(name) ? { name, description } : [])),
      problemsOf: (design) => [
        ...(isTaken(design.name) ? [`name: ${design.name} is taken`] : []),
        ...errorsIn(registry, design).map(describeProblem),
      ],
    }));
  const design = designed ?? plain;
  const { name: skill, title } = design;
  return {
    kind: 'skill',
    skill,
    title,
    team: design.team,
    files: filesOf(design),
    writtenBy: designed ? 'model' : 'rules',
  };
}

export function plainDesign({ requests, subject, examples }: Brief, isTaken: (name: string) => boolean): Design {
  const english = subject.en.match(/[a-z]+/g)?.join('_');
  const stem = `request_${english ?? digest(subject.zh).slice(0, 6)}`;
  let name = stem;
  for (let count = 2; isTaken(name); count++) name = `${stem}_${count}`;

  const related = sharedPhrases(requests, 'en').filter(
    (words) => !subject.en.includes(words) && !words.includes(subject.en),
  );
  const namesTickets = requests.filter(({ text }) => text.includes(anyTicket)).length > requests.length / 2;
  return {
    name,
    title: { en: `${capitalised(subject.en)} request`, zh: `${subject.zh}申请` },
    description: `Ask for help with ${[subject.en, ...related.slice(0, 2)].join(', ')}.`,
    details: namesTickets ? [{ name: 'ticket_id', label: { en: 'Ticket', zh: '工单' } }] : [],
    examples,
  };
}

const errorsIn = (registry: Registry, design: Design) =>
  lintFiles(registry, filesOf(design)).filter(({ severity }) => severity === 'error');

/** A message that is already an example of something else would teach the router both. */
function withoutContested(registry: Registry, design: Design): Design {
  const errors = errorsIn(registry, design);
  const isFree = (text: string) => !errors.some(({ message }) => message.startsWith(`“${text}”`));
  return { ...design, examples: { en: design.examples.en.filter(isFree), zh: design.examples.zh.filter(isFree) } };
}
