import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';
import type { TicketSummary } from '../../server/protocol/tickets.ts';
import type { Homecoming } from '../ticket/trail.ts';

const linkTo = (key?: string) => document.querySelector<HTMLElement>(`[data-ticket="${key}"] a`);

/** The cursor is the keyboard's focus, so a screen reader follows it, and a row that leaves hands it to no other. */
export function useCursor(tickets: TicketSummary[]) {
  const { search, state } = useLocation();
  const left = useRef({ search, place: 0 });
  const homecoming: Homecoming | null = state;
  const isLoaded = tickets.length > 0;

  useEffect(() => {
    if (isLoaded && homecoming) linkTo(homecoming.from)?.focus();
  }, [isLoaded, homecoming]);

  function current() {
    const key = document.activeElement?.closest<HTMLElement>('[data-ticket]')?.dataset.ticket;
    const ticket = tickets.find((each) => each.key === key);
    if (ticket) left.current = { search, place: tickets.indexOf(ticket) };
    return ticket;
  }

  /** With no row in focus, it goes back to the place that it left. */
  function move(step: number) {
    const distance = current() ? step : 0;
    const from = left.current.search === search ? left.current.place : 0;
    const place = Math.max(0, Math.min(from + distance, tickets.length - 1));
    left.current = { search, place };
    linkTo(tickets[place]?.key)?.focus();
  }

  return { current, move, open: () => linkTo(current()?.key)?.click() };
}
