import { useSearchParams } from 'react-router';
import { priorities, type TicketSort, ticketSorts, ticketViews, viewSorts } from '../../server/protocol/tickets.ts';
import { handlesTickets, usePerson } from '../client/session.ts';

export const PAGE_SIZE = 50;

export const statusFilters = ['open', 'solved', 'any'] as const;
export const narrowings = ['priority', 'assignee', 'team', 'category', 'site', 'scope'] as const;
export type Narrowing = (typeof narrowings)[number];

export const noNarrowing = Object.fromEntries(narrowings.map((name) => [name, '']));

/** The list's view, filters, order and page live in the address, so they can be bookmarked and shared. */
export function useTicketFilters() {
  const [address, setAddress] = useSearchParams();
  const isHandler = handlesTickets(usePerson());
  const oneOf = <Value extends string>(name: string, allowed: readonly Value[]) =>
    allowed.find((value) => value === address.get(name));

  const view = isHandler ? oneOf('view', ticketViews) : undefined;
  const status = (!view && oneOf('status', statusFilters)) || 'open';
  const sorts: readonly TicketSort[] = status === 'open' ? ticketSorts : ['newest', 'oldest'];
  const sort = oneOf('sort', sorts) ?? (view ? viewSorts[view] : 'newest');
  const q = address.get('q') ?? '';

  const listed: Partial<Record<Narrowing, readonly string[]>> = { priority: priorities, scope: ['mine'] };
  const narrowed = (isHandler ? narrowings : []).flatMap((name): [Narrowing, string][] => {
    const value = listed[name] ? oneOf(name, listed[name]) : address.get(name);
    return value ? [[name, value]] : [];
  });

  /** An empty value drops its filter. Any change but paging goes back to the first page. */
  function change(changes: Record<string, string>) {
    const merged = { ...Object.fromEntries(new URLSearchParams(location.search)), page: '', ...changes };
    setAddress(
      Object.entries(merged).filter(([, value]) => value),
      { replace: Object.keys(changes).join() === 'q' },
    );
  }

  return {
    view,
    status,
    sorts,
    sort,
    q,
    narrowed: new Map(narrowed),
    page: Math.max(1, Number.parseInt(address.get('page') ?? '', 10) || 1),
    /** What the API takes for this list, and for its export. */
    parameters: { ...(view && { view }), status, sort, ...Object.fromEntries(narrowed), ...(q && { q }) },
    change,
  };
}
