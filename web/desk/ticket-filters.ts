import { useSearchParams } from 'react-router';
import { priorities, ticketScopes } from '../../server/protocol/tickets.ts';
import { handlesTickets, usePerson } from '../client/session.ts';

export const statusFilters = ['open', 'solved', 'any'] as const;

/** The list's filters and page live in the address, so a view can be bookmarked and shared. */
export function useTicketFilters() {
  const [address, setAddress] = useSearchParams();
  const oneOf = (name: string, allowed: readonly string[]) => allowed.find((value) => value === address.get(name));
  const q = address.get('q');
  const priority = oneOf('priority', priorities);

  const filters = {
    scope: handlesTickets(usePerson()) ? (oneOf('scope', ticketScopes) ?? 'all') : 'mine',
    status: oneOf('status', statusFilters) ?? 'open',
    ...(priority && { priority }),
    ...(q && { q }),
  };

  /** An empty value drops its filter. Any change but paging goes back to the first page. */
  function change(changes: Record<string, string>) {
    const merged = { ...Object.fromEntries(new URLSearchParams(location.search)), page: '', ...changes };
    setAddress(
      Object.entries(merged).filter(([, value]) => value),
      { replace: 'q' in changes },
    );
  }

  return { filters, page: Math.max(1, Number.parseInt(address.get('page') ?? '', 10) || 1), change };
}
