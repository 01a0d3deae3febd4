// A new skill for a group of requests: the language model's design if there is a sound one, and otherwise a plain one.
import { lintFiles } from '../../authoring/lint/lint.ts';
import type { Desk } from '../../desk/desk.ts';
import { listTeams } from '../../desk/teams.ts';
import type { Ask } from '../../platform/llm.ts';
import type { Localized } from '../../protocol/basics.ts';
import type { DraftContent } from '../../protocol/learning.ts';
import type { Registry } from '../../registry/registry.ts';
import { describeProblem } from '../../registry/yaml-file.ts';
import { anyTicket } from '../archive/mask.ts';
import type { ArchiveRecord, DraftRecord } from '../records.ts';
import { askForDesign } from './ask-model.ts';
import { type Design, type Detail, filesOf } from './card.ts';
import { ordinaryIn } from './subject.ts';
import { teamFor } from './team.ts';
import { namingOf } from './title.ts';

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
  const plain = withoutContested(registry, { ...plainDesign(brief, isTaken, ordinaryIn(registry.skills)), team });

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

export function plainDesign(brief: Brief, isTaken: (name: string) => boolean, ordinary: string[] = []): Design {
  const { requests, subject, examples } = brief;
  const { name: stem, ...words } = namingOf(requests, subject, ordinary);
  let name = stem;
  for (let count = 2; isTaken(name); count++) name = `${stem}_${count}`;
  const nameTickets = requests.filter(({ text }) => text.includes(anyTicket)).length > requests.length / 3;
  const details: Detail[] = nameTickets ? [{ name: 'ticket_id', label: { en: 'Ticket', zh: '工单' } }] : [];
  return { name, ...words, details, examples };
}

const errorsIn = (registry: Registry, design: Design) =>
  lintFiles(registry, filesOf(design)).filter(({ severity }) => severity === 'error');

/** A message that is already an example of something else would teach the router both. */
function withoutContested(registry: Registry, design: Design): Design {
  const errors = errorsIn(registry, design);
  const isFree = (text: string) => !errors.some(({ message }) => message.startsWith(`“${text}”`));
  return { ...design, examples: { en: design.examples.en.filter(isFree), zh: design.examples.zh.filter(isFree) } };
}
