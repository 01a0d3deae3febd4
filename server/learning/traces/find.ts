import type { Shelf } from '../../catalog/commands.ts';
import { endingOf, endings } from '../../catalog/figures.ts';
import type { Actor } from '../../desk/change.ts';
import { findPersonByEmail, getPeople } from '../../desk/people.ts';
import { readPeriod, within } from '../../desk/period.ts';
import { requireOperator } from '../../desk/policy.ts';
import { toRef } from '../../desk/records.ts';
import { withTraceId } from '../../dialog/trace-id.ts';
import { type TurnRecord, turnsCollection } from '../../dialog/turn-log.ts';
import type { RunTrace } from '../../executor/trace.ts';
import { lookBack } from '../../platform/database/look-back.ts';
import type { Found, NamedSkill, TraceOutcome, TraceSummary } from '../../protocol/console.ts';
import type { Person } from '../../protocol/people.ts';
import type { Registry } from '../../registry/registry.ts';

export interface TraceQuery {
  id?: string;
  /** An e-mail address. */
  person?: string;
  skill?: string;
  outcome?: TraceOutcome;
  period?: string;
  cursor?: string;
}

const turnsAtOnce = 20_000;

const projection = {
  person: 1,
  at: 1,
  trace: { id: 1, route: { kind: 1 }, runs: { skill: 1, status: 1 }, milliseconds: 1 },
};

/** News from the desk has a trace too, which is of interest only if a skill ran. */
const worthShowing = { complete: true, $or: [{ causes: { $not: /^notice:/ } }, { 'trace.runs.0': { $exists: true } }] };

export async function findTraces(shelf: Shelf, actor: Actor, query: TraceQuery): Promise<Found<TraceSummary>> {
  requireOperator(actor.person);
  const { desk, registry } = shelf;
  const person = query.person === undefined ? undefined : await findPersonByEmail(desk, query.person);
  if (person === null) return { rows: [] };
  const { at, ...byId } = query.id ? withTraceId(query.id.trim().toLowerCase()) : { at: undefined };
  const asked = query.period ? within(readPeriod(query.period, desk.timeZone)) : undefined;

  const { rows, next } = await lookBack<TurnRecord>(desk.connection.collection(turnsCollection), {
    filter: { $and: [worthShowing, byId, person ? { person: person.id } : {}, ...outcomeFilters(query)] },
    projection,
    period: at ? { $gte: at, $lt: new Date(+at + 1) } : asked,
    cursor: query.cursor,
    reach: person ? undefined : turnsAtOnce,
  });
  const people = await getPeople(desk, [...new Set(rows.map((turn) => turn.person))]);
  const personOf = (turn: TurnRecord) => people.find(({ id }) => id === turn.person);
  return { rows: rows.map((turn) => summaryOf(turn, personOf(turn), registry)), next };
}

function outcomeFilters({ skill, outcome }: TraceQuery): object[] {
  if (outcome === 'unsure' || outcome === 'no_skill') {
    const unplaced = { 'trace.route.kind': outcome === 'unsure' ? 'unsure' : 'none', 'trace.runs': { $size: 0 } };
    return skill ? [unplaced, { 'trace.route.candidates.0.skill': skill }] : [unplaced];
  }
  const status = outcome && { $in: outcome === 'waiting' ? [outcome] : endings[outcome] };
  const run = { ...(skill && { skill }), ...(status && { status }) };
  return skill || status ? [{ 'trace.runs': { $elemMatch: run } }] : [];
}

export const outcomeOf = ({ status }: RunTrace) => (status === 'waiting' ? status : endingOf(status));

export const named = (registry: Registry, name: string): NamedSkill => ({
  name,
  title: registry.find(name)?.title ?? { en: name, zh: name },
});

export function summaryOf({ at, trace }: TurnRecord, person: Person | undefined, registry: Registry): TraceSummary {
  const { id, runs, route, milliseconds } = trace;
  const unplaced = route && ({ plan: [], unsure: ['unsure'], none: ['no_skill'] } as const)[route.kind];
  return {
    id,
    at: at.toISOString(),
    person: person && toRef(person),
    skills: [...new Set(runs.map(({ skill }) => skill))].map((name) => named(registry, name)),
    outcomes: [...new Set(runs.length > 0 ? runs.flatMap((run) => outcomeOf(run) ?? []) : unplaced)],
    milliseconds: milliseconds?.turn,
  };
}
