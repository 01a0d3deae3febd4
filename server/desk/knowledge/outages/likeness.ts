// Whether two reports may be of one outage, in the same language or not.
import type { Desk } from '../../desk.ts';
import { topicTerms } from '../../search/terms.ts';
import type { Ticket } from '../../tickets/record.ts';
import { closeness, topicOf } from '../meaning.ts';
import { namedIn } from '../services.ts';

const sharedWordsNeeded = 0.5;
const closenessNeeded = 0.65;

export const reportFields = { title: 1, description: 1, requester: 1, createdAt: 1 } as const;
type Reported = Pick<Ticket, '_id' | keyof typeof reportFields>;

export interface Report {
  ticket: Reported;
  serviceIds: string[];
  terms: Set<string>;
  topic?: Float32Array;
}

/** A report says what is wrong at its start. The rest is often a log. */
export const textOf = ({ title, description }: Reported) =>
  (description.includes(title) ? description : `${title}\n${description}`).slice(0, 300);

export async function readReports(desk: Desk, tickets: Reported[]): Promise<Report[]> {
  const services = await desk.models.services.find().lean();
  const vectors = await desk.encoder?.encodeAll(tickets.map(textOf));
  return tickets.map((ticket) => {
    const text = textOf(ticket);
    const vector = vectors?.get(text);
    const serviceIds = namedIn(text, services).map(({ _id }) => _id);
    return { ticket, serviceIds, terms: topicTerms(text), topic: vector && topicOf(vector) };
  });
}

export function isAlike(a: Report, b: Report): boolean {
  // "Teams is down" and "SAP is down" read much the same.
  if (a.serviceIds.length > 0 && b.serviceIds.length > 0) return a.serviceIds.some((id) => b.serviceIds.includes(id));
  const shared = [...a.terms].filter((term) => b.terms.has(term)).length;
  if ((2 * shared) / (a.terms.size + b.terms.size) >= sharedWordsNeeded) return true;
  return a.topic !== undefined && b.topic !== undefined && closeness(a.topic, b.topic) >= closenessNeeded;
}
