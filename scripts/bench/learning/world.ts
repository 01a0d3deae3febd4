// A desk that lacks five skills, and what people will say to it. Nothing that they say is in its training set.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { seededRandom } from '../../../server/demo/seed-plots.ts';
import { packagePath } from '../../../server/platform/paths.ts';
import { type Language, languages, type Role } from '../../../server/protocol/basics.ts';
import type { Registry } from '../../../server/registry/registry.ts';
import type { Examples } from '../../../server/registry/skill.ts';

export interface Phrasing {
  text: string;
  language: Language;
  role: Role;
  /** What the speaker wants: a skill, or a reason for none. The desk never sees it. */
  intent: string;
}

/** `services` are things that the desk has never done. `built-in` are its own skills, which have close neighbours. */
export type Family = 'services' | 'built-in';

const traffic = { eachHidden: 44, known: 200, out_of_scope: 50, small_talk: 20 };
const unseenOfEach = 40;
/** Every wrong reading ends in one of these, so a desk cannot do without them. */
const neverHidden = ['create_incident_ticket', 'query_knowledge_base', 'escalate_to_human'];

/** The pack's word groups that were written for one skill, and so are hidden with it. */
const ownWords: Record<string, string[]> = {
  add_ticket_comment: ['noting'],
  attach_evidence: ['evidence'],
  cancel_ticket: ['cancelling', 'needless'],
  create_access_request: ['entitlement'],
  list_tickets: ['listing'],
  mark_ticket_solved: ['closing', 'working'],
  notify_requester: ['telling', 'requester'],
  query_incident_report: ['figures'],
  query_notification_history: ['notices'],
  query_service_status: ['outage'],
  query_sla_deadline: ['deadline'],
  query_ticket_history: ['past'],
  query_ticket_status: ['progress'],
  reassign_ticket: ['moving'],
  remind_ticket_assignee: ['chasing'],
  reopen_ticket: ['reopening', 'again'],
  request_account_recovery: ['lockout'],
  update_ticket_priority: ['level'],
};

export function dice(seed: number) {
  const random = seededRandom(seed);
  const shuffled = <Item>(items: Item[]) =>
    items
      .map((item) => ({ item, order: random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  return { random, shuffled };
}

export const phrasingsOf = (intent: string, examples: Examples, role: Role = 'employee'): Phrasing[] =>
  languages.flatMap((language) => (examples[language] ?? []).map((text) => ({ text, language, role, intent })));

export const services = (): Record<string, Examples> =>
  parse(readFileSync(packagePath('scripts/bench/learning/services.yaml'), 'utf8'));

/** Writes the packs into `folder`, less the hidden skills and every phrasing that the simulation uses. */
export function buildWorld(full: Registry, folder: string, family: Family, seed: number) {
  const { shuffled } = dice(seed);
  const routed = full.skills.filter(({ examples }) => examples.en?.length);
  const pools = new Map([
    ...routed.map(({ name, examples, roles }) => [name, shuffled(phrasingsOf(name, examples, roles[0]))] as const),
    ...Object.entries({ ...full.noSkill, ...services() }).map(
      ([name, lines]) => [name, shuffled(phrasingsOf(name, lines))] as const,
    ),
  ]);
  const take = (intent: string, count: number) => pools.get(intent)?.splice(0, count) ?? [];

  const names = routed.map(({ name }) => name);
  const choices = family === 'services' ? Object.keys(services()) : names.filter((name) => !neverHidden.includes(name));
  const hidden = shuffled(choices).slice(0, 5);
  const known = names.filter((name) => !hidden.includes(name));
  const [pestering] = take('out_of_scope', 1);
  const said = [
    ...hidden.flatMap((name) => take(name, traffic.eachHidden)),
    ...Array.from({ length: traffic.known }, (_, at) => take(known[at % known.length] ?? '', 1)).flat(),
    ...take('out_of_scope', traffic.out_of_scope),
    ...take('small_talk', traffic.small_talk),
  ];
  const unseen = {
    hidden: hidden.flatMap((name) => take(name, unseenOfEach)),
    known: known.flatMap((name) => take(name, unseenOfEach)),
  };

  const used = new Set([...said, ...unseen.hidden, ...unseen.known].map(({ text }) => text));
  const unused = ({ en = [], zh = [] }: Examples) => ({
    en: en.filter((text) => !used.has(text)),
    zh: zh.filter((text) => !used.has(text)),
  });
  const pack = join(folder, 'it-ticket');
  const write = (path: string, data: object) => writeFileSync(join(pack, path), stringify(data));
  cpSync(packagePath('skills'), folder, { recursive: true });
  for (const { name, examples } of routed) write(`${name}/examples.yaml`, unused(examples));
  write(
    'no-skill.yaml',
    Object.fromEntries(Object.entries(full.noSkill).map(([name, lines]) => [name, unused(lines)])),
  );
  const hiddenWords = hidden.flatMap((name) => ownWords[name] ?? []);
  write(
    'word-groups.yaml',
    Object.fromEntries(Object.entries(full.wordGroups).filter(([name]) => !hiddenWords.includes(name))),
  );
  for (const name of hidden) rmSync(join(pack, name), { recursive: true, force: true });

  return { hidden, traffic: shuffled(said), pestering, unseen };
}
