import type { UseQueryResult } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, Inbox, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { TicketList } from '../../server/protocol/tickets.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { Button, buttonClass, IconButton } from '../ui/button.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import type { Selection } from './selection.ts';
import { noNarrowing, PAGE_SIZE, useTicketFilters } from './ticket-filters.ts';
import { TicketRows } from './ticket-rows.tsx';
import { useQueueWords } from './words.ts';

function Paging({ list }: { list: TicketList }) {
  const { format } = useLocale();
  const names = useQueueWords();
  const { page, change } = useTicketFilters();
  const skipped = (page - 1) * PAGE_SIZE;
  const last = skipped + list.tickets.length;
  const hasNext = list.totalCapped ? list.tickets.length === PAGE_SIZE : last < list.total;
  const turn = (step: number) => () => change({ page: String(page + step) });
  return (
    <>
      <p role="status" className="mr-auto text-muted text-sm tabular-nums">
        {names.range(skipped + 1, last, format.total(list))}
      </p>
      <IconButton icon={ChevronLeft} label={names.previous} disabled={page === 1} onClick={turn(-1)} />
      <IconButton icon={ChevronRight} label={names.next} disabled={!hasNext} onClick={turn(1)} />
    </>
  );
}

function NoTickets() {
  const { words } = useLocale();
  const names = useQueueWords();
  const isHandler = handlesTickets(usePerson());
  const { view, status, q, narrowed, page, change } = useTicketFilters();
  const isNarrowed = narrowed.size > 0 || page > 1;

  if (q || isNarrowed || status !== 'open') {
    return (
      <Empty icon={SearchX} title={names.noMatch} hint={names.noMatchHint}>
        {(isNarrowed || status !== 'any') && (
          <Button onClick={() => change({ ...noNarrowing, view: '', sort: '', status: 'any' })}>{names.widen}</Button>
        )}
      </Empty>
    );
  }
  if (isHandler) return <Empty icon={Inbox} title={names.allClear} hint={names.clear[view ?? 'all']} />;
  return (
    <Empty icon={Inbox} title={names.none} hint={names.noneHint}>
      <Link to="/" className={buttonClass()}>
        {words.common.backToChat}
      </Link>
    </Empty>
  );
}

interface ListProps {
  query: UseQueryResult<TicketList>;
  selection?: Selection;
  /** Takes the place of the paging. */
  footer?: ReactNode;
}

export function List({ query, selection, footer }: ListProps) {
  const names = useQueueWords();
  const { page, view } = useTicketFilters();
  return (
    <Loaded query={query}>
      {(list) =>
        list.tickets.length === 0 ? (
          <NoTickets />
        ) : (
          <>
            <TicketRows key={`${view} ${page}`} tickets={list.tickets} selection={selection} />
            <div className="-mt-px z-10 flex items-center gap-1 border-t bg-surface px-4 py-2 md:px-6">
              {selection && (
                <input
                  type="checkbox"
                  aria-label={names.selectAll}
                  title={names.selectAll}
                  className="mr-2 size-4 shrink-0 accent-accent"
                  checked={selection.isAll}
                  onChange={selection.toggleAll}
                />
              )}
              {footer || <Paging list={list} />}
            </div>
          </>
        )
      }
    </Loaded>
  );
}
