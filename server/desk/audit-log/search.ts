import { findTicketKeys } from '../../language/ticket-keys.ts';
import { lookBack } from '../../platform/database/look-back.ts';
import type { Localized } from '../../protocol/basics.ts';
import { type AuditEntry, auditOutcomeLabels, type Found } from '../../protocol/console.ts';
import { audited } from '../audit.ts';
import type { Actor } from '../change.ts';
import { commit } from '../commit.ts';
import type { Desk } from '../desk.ts';
import { collections } from '../models.ts';
import { findPersonByEmail } from '../people.ts';
import { readPeriod, within } from '../period.ts';
import { requireOperator } from '../policy.ts';
import type { AuditRecord } from '../records.ts';
import type { ActionNames } from './actions.ts';
import { csvRowOf, entriesOf } from './entry.ts';

export interface AuditQuery {
  words?: string;
  /** An e-mail address. */
  person?: string;
  action?: string;
  outcome?: AuditEntry['outcome'];
  ticket?: string;
  period?: string;
  cursor?: string;
}

const rowsAtOnce = 20_000;
const rowsInExportPage = 500;
const depthOfValues = 3;
const textFields = ['actor.name', 'actor.email', 'approver.name', 'action', 'ticket', 'reason', 'origin.quote'];

export async function searchAudit(
  desk: Desk,
  actor: Actor,
  query: AuditQuery,
  actions: ActionNames,
  limit?: number,
): Promise<Found<AuditEntry>> {
  requireOperator(actor.person);
  const { words = '', person, action, outcome, ticket, period, cursor } = query;
  const conditions = [
    person ? await involving(desk, person) : {},
    action ? { action } : {},
    outcome ? { outcome } : {},
    ticket ? { ticket: keyIn(ticket) } : {},
    ...wordsIn(words).map((word) => mentioning(word, actions)),
  ];
  const { rows, next } = await lookBack<AuditRecord>(desk.connection.collection(collections.audit), {
    filter: { $and: conditions },
    period: period ? within(readPeriod(period, desk.timeZone)) : undefined,
    cursor,
    reach: rowsAtOnce,
    limit,
  });
  return { rows: await entriesOf(desk, rows, actions), next };
}

/** Every match, as rows of a spreadsheet. A refusal comes before the first of them. */
export async function exportAudit(desk: Desk, actor: Actor, query: AuditQuery, actions: ActionNames) {
  const pageAt = (cursor?: string) => searchAudit(desk, actor, { ...query, cursor }, actions, rowsInExportPage);
  const first = await pageAt();
  await commit(desk, [audited(desk, actor, { action: 'exportAudit', values: query }, undefined)]);
  return (async function* () {
    for (let page: typeof first | undefined = first; page; page = page.next && (await pageAt(page.next.cursor))) {
      yield* page.rows.map((entry) => csvRowOf(entry, actor.person.language));
    }
  })();
}

/** What they did or approved, and what was done to them. */
async function involving(desk: Desk, email: string) {
  const person = await findPersonByEmail(desk, email);
  const byAddress = { 'values.email': person?.email ?? email };
  const idFields = person ? ['actor.id', 'approver.id', 'values.id', 'values.person'] : [];
  return { $or: [byAddress, ...idFields.map((field) => ({ [field]: person?.id }))] };
}

const keyIn = (text: string) => (findTicketKeys(text)[0] ?? findTicketKeys(`#${text.trim()}`)[0])?.key ?? text;

const wordsIn = (text: string) => [...new Set(text.normalize('NFKC').match(/[^\s\p{Cc},;、。]+/gu))];

/** In the row's own text, or in what its action or its outcome is called in either language. */
function mentioning(word: string, actions: ActionNames) {
  const pattern = new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
  const called = (names: [string, Localized][]) =>
    names.filter(([, { en, zh }]) => pattern.test(en) || pattern.test(zh)).map(([name]) => name);
  return {
    $or: [
      { action: { $in: called([...actions]) } },
      { outcome: { $in: called(Object.entries(auditOutcomeLabels)) } },
      ...textFields.map((field) => ({ [field]: pattern })),
      { $expr: holds('$values', pattern, depthOfValues) },
    ],
  };
}

/** Each action has values of its own shape, so this looks at every text in them. */
function holds(value: string, regex: RegExp, depth: number): object {
  const is = (type: string) => ({ $eq: [{ $type: value }, type] });
  const inAny = (input: unknown, member: string) => ({
    $anyElementTrue: { $map: { input, in: holds(member, regex, depth - 1) } },
  });
  const inside = depth > 0 && {
    $cond: [
      is('object'),
      inAny({ $objectToArray: value }, '$$this.v'),
      { $cond: [is('array'), inAny(value, '$$this'), false] },
    ],
  };
  return { $cond: [is('string'), { $regexMatch: { input: value, regex } }, inside] };
}
