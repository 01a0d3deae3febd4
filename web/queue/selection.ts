import { useState } from 'react';
import { useLocation } from 'react-router';
import type { TicketSummary } from '../../server/protocol/tickets.ts';

/** The ticked rows. Only rows that are on the screen count, and another view or page starts with none. */
export function useSelection(shown: TicketSummary[]) {
  const { search } = useLocation();
  const [ticked, setTicked] = useState<{ search: string; keys: string[] }>({ search, keys: [] });
  if (ticked.search !== search) setTicked({ search, keys: [] });

  const update = (change: (keys: string[]) => string[]) => setTicked((now) => ({ ...now, keys: change(now.keys) }));
  const tickets = shown.filter(({ key }) => ticked.keys.includes(key));
  const isAll = tickets.length === shown.length;
  return {
    tickets,
    isAll,
    toggle: (key: string) =>
      update((keys) => (keys.includes(key) ? keys.filter((each) => each !== key) : [...keys, key])),
    toggleAll: () => update(() => (isAll ? [] : shown.map(({ key }) => key))),
    drop: (done: string[]) => update((keys) => keys.filter((key) => !done.includes(key))),
    clear: () => update(() => []),
  };
}

export type Selection = ReturnType<typeof useSelection>;
