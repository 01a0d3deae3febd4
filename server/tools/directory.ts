import type { Actor } from '../desk/change.ts';
import type { Desk } from '../desk/desk.ts';
import { describeFiles } from '../desk/files.ts';
import { findAssignees, findColleagues } from '../desk/people.ts';
import { queryTerms, withTerms } from '../desk/search/terms.ts';
import { listTickets } from '../desk/tickets/list.ts';
import type { FileRef, TicketScope, TicketSummary } from '../protocol/tickets.ts';

export interface Option {
  value: string;
  label: string;
}

/** Finds what a message points at, among the things that the person may see. */
export interface Directory {
  /** Without words, the person's own tickets in that state. With words, those in any state if need be. */
  tickets(actor: Actor, wanted: { words?: string; status: 'open' | 'solved' }): Promise<Option[]>;
  people(actor: Actor, wanted: { name: string; handlers: boolean }): Promise<Option[]>;
  files(actor: Actor, ids: string[]): Promise<FileRef[]>;
}

const mostOptions = 6;

export const ticketOption = ({ key, title }: Pick<TicketSummary, 'key' | 'title'>): Option => ({
  value: key,
  label: `${key} ${title}`,
});

export function fitsWords({ label }: Option, words: string): boolean {
  const terms = withTerms([], label);
  return queryTerms(words).every((term) => terms.includes(term));
}

export function deskDirectory(desk: Desk): Directory {
  return {
    async tickets(actor, { words, status }) {
      const own: TicketScope[] = actor.person.role === 'employee' ? ['mine'] : ['assigned', 'mine'];
      const near = own.map((scope) => ({ scope, status }));
      const searches = words ? [...near, { status }, { status: 'any' as const }] : near;
      for (const search of searches) {
        const { tickets } = await listTickets(desk, actor, { ...search, query: words, limit: mostOptions });
        if (tickets.length > 0) return tickets.map(ticketOption);
      }
      return [];
    },
    people: (actor, { name, handlers }) => (handlers ? findAssignees : findColleagues)(desk, actor, { name }),
    files: (actor, ids) => describeFiles(desk, actor, ids),
  };
}
