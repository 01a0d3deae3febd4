// Chooses the index for a list. MongoDB remembers one plan for each shape of query, but whether a word or a team is
// rare depends on its value, and the wrong index reads the whole history.
import { statuses } from '../../protocol/tickets.ts';
import type { Desk } from '../desk.ts';
import { indexLedBy, leadingFields, newestFirst, solvedIndex, traitIndex, traits } from './indexes.ts';
import type { Condition, Selection } from './selection.ts';

export interface Plan {
  match: Record<string, unknown>;
  hint: Record<string, 1 | -1>;
  /** A quicker way to count the matches, which need not be in order. */
  counting?: Plan;
}

/** A way into the tickets: an index, and the conditions that it answers by itself. */
interface Way {
  hint: Plan['hint'];
  conditions: Condition[];
  /** Whether it gives its tickets in order, so that a page can stop early. */
  ordered: boolean;
}

const entriesToSample = 400;
const termsToSample = 6;

const allOf = (conditions: Condition[]) =>
  conditions.length > 0 ? { $and: conditions.map(([field, test]) => ({ [field]: test })) } : {};

export async function plan(desk: Desk, selection: Selection): Promise<Plan> {
  const { conditions, terms, termsField } = selection;
  const ways = waysInto(selection);
  const way = await narrowest(desk, ways);
  const entry = way.conditions.find(([field]) => field === 'allTerms');
  const unchecked = terms.filter((term) => termsField !== 'allTerms' || term !== entry?.[1]);
  // As an expression, the other terms cannot take the chosen one's place in the index.
  const tests = unchecked.map((term) => ({ $in: [{ $literal: term }, `$${termsField}`] }));
  const rest = tests.length > 0 && { $expr: { $and: tests } };
  const whole =
    terms.length === 0 && ways.find((each) => conditions.every((condition) => each.conditions.includes(condition)));
  return {
    ...(whole && { counting: { match: allOf(whole.conditions), hint: whole.hint } }),
    match: { ...allOf([...new Set([...conditions, ...way.conditions])]), ...rest },
    hint: way.hint,
  };
}

function waysInto({ conditions, terms, onlyOpen }: Selection): Way[] {
  const on = (...fields: readonly string[]) => conditions.filter(([field]) => fields.includes(field));
  const ledBy = (condition: Condition): Way => ({
    hint: indexLedBy(condition[0]),
    conditions: [condition, ...on('createdAt')],
    ordered: true,
  });
  // MongoDB skips through an index only when its first field is named.
  const anyStatus: Condition = ['status', { $in: statuses }];
  const byTraits = { hint: traitIndex, conditions: [anyStatus, ...on(...traits, 'createdAt')], ordered: false };
  const byTerms = terms.slice(0, termsToSample).map((term) => ledBy(['allTerms', term]));
  // The open tickets are few, however long the history.
  if (onlyOpen) return on('status').slice(0, 1).map(ledBy);
  if (on('solvedAt').length > 0) return [{ hint: solvedIndex, conditions: on('solvedAt'), ordered: false }];
  return [...byTerms, ...on(...leadingFields).map(ledBy), ...(on(...traits).length > 1 ? [byTraits] : [])];
}

/** The way with the fewest tickets or, if each has many, the one whose newest reach furthest back. */
async function narrowest(desk: Desk, ways: Way[]): Promise<Way> {
  const sampled = ways.length > 1 ? await Promise.all(ways.map((way) => sample(desk, way))) : [];
  const [best] = sampled
    .filter(({ ordered, count }) => ordered || count < entriesToSample)
    .sort((a, b) => a.count - b.count || +a.oldest - +b.oldest);
  return best ?? ways[0] ?? { hint: newestFirst, conditions: [], ordered: true };
}

/** Reads the index alone. */
async function sample(desk: Desk, way: Way) {
  const [found = { count: 0, oldest: new Date(0) }] = await desk.models.tickets
    .aggregate<{ count: number; oldest: Date }>([
      { $match: allOf(way.conditions) },
      ...(way.ordered ? [{ $sort: newestFirst }] : []),
      { $limit: entriesToSample },
      { $group: { _id: null, count: { $sum: 1 }, oldest: { $min: '$createdAt' } } },
    ])
    .hint(way.hint);
  return { ...way, ...found };
}
