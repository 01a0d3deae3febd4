import { ChevronLeft, ChevronRight, Download, Inbox, SearchX } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'react-router';
import { priorities, priorityLabels, type TicketList, ticketScopes } from '../../server/protocol/tickets.ts';
import { useResource } from '../client/queries.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { Button, buttonClass, IconButton } from '../ui/button.tsx';
import { SearchInput, Segments, Select } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { useSettled } from '../ui/settled.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { statusFilters, useTicketFilters } from './ticket-filters.ts';
import { TicketRows } from './ticket-rows.tsx';

const PAGE_SIZE = 25;

function Search() {
  const { words } = useLocale();
  const { filters, change } = useTicketFilters();
  const inAddress = filters.q ?? '';
  const [typed, setTyped] = useState(inAddress);
  const settled = useSettled(typed);

  // Each side follows the other: typing changes the address, and the Back button changes the box.
  const search = useEffectEvent((q: string) => q !== inAddress && change({ q }));
  const follow = useEffectEvent((q: string) => q !== settled && setTyped(q));
  useEffect(() => void search(settled), [settled]);
  useEffect(() => void follow(inAddress), [inAddress]);

  return (
    <SearchInput
      label={words.tickets.search}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      className="min-w-36 flex-1 lg:mr-auto lg:max-w-xs"
    />
  );
}

function Filters() {
  const { words, label } = useLocale();
  const { filters, change } = useTicketFilters();
  const person = usePerson();
  return (
    <search className="flex flex-wrap gap-2 border-b px-4 py-3 md:px-6">
      <Segments
        label={words.ticket.status}
        options={statusFilters.map((value) => ({ value, label: words.tickets.statuses[value] }))}
        value={filters.status}
        onChange={(status) => change({ status })}
      />
      <Search />
      {handlesTickets(person) && (
        <div className="flex gap-2 max-lg:w-full max-lg:*:flex-1">
          <Select
            aria-label={words.tickets.scope}
            options={ticketScopes.map((value) => ({ value, label: words.tickets.scopes[value] }))}
            value={filters.scope}
            onChange={({ target }) => change({ scope: target.value })}
          />
          <Select
            aria-label={words.ticket.priority}
            options={[
              { value: '', label: words.tickets.anyPriority },
              ...priorities.map((value) => ({ value, label: label(priorityLabels[value]) })),
            ]}
            value={filters.priority ?? ''}
            onChange={({ target }) => change({ priority: target.value })}
          />
        </div>
      )}
    </search>
  );
}

function Paging({ list }: { list: TicketList }) {
  const { words, format } = useLocale();
  const { page, change } = useTicketFilters();
  const skipped = (page - 1) * PAGE_SIZE;
  const last = skipped + list.tickets.length;
  const hasNext = list.totalCapped ? list.tickets.length === PAGE_SIZE : last < list.total;
  const turn = (step: number) => () => change({ page: String(page + step) });
  return (
    <div className="-mt-px z-10 flex items-center gap-1 border-t bg-surface px-4 py-2 md:px-6">
      <p role="status" className="mr-auto text-muted text-sm tabular-nums">
        {words.tickets.range(skipped + 1, last, format.total(list))}
      </p>
      <IconButton icon={ChevronLeft} label={words.tickets.previous} disabled={page === 1} onClick={turn(-1)} />
      <IconButton icon={ChevronRight} label={words.tickets.next} disabled={!hasNext} onClick={turn(1)} />
    </div>
  );
}

function NoTickets() {
  const { words } = useLocale();
  const { filters, page, change } = useTicketFilters();
  const narrowed = filters.status !== 'any' || filters.priority || page > 1;
  if (!filters.q && !filters.priority && filters.status === 'open' && page === 1) {
    return (
      <Empty icon={Inbox} title={words.tickets.none} hint={words.tickets.noneHint}>
        <Link to="/" className={buttonClass()}>
          {words.common.backToChat}
        </Link>
      </Empty>
    );
  }
  return (
    <Empty icon={SearchX} title={words.tickets.noMatch} hint={words.tickets.noMatchHint}>
      {narrowed && (
        <Button onClick={() => change({ status: 'any', priority: '', scope: '' })}>{words.tickets.widen}</Button>
      )}
    </Empty>
  );
}

export default function TicketsPage() {
  const { words } = useLocale();
  const { filters, page } = useTicketFilters();
  const paging = { skip: String((page - 1) * PAGE_SIZE), limit: String(PAGE_SIZE) };
  const query = useResource<TicketList>('/api/tickets', { ...filters, ...paging });

  return (
    <Page
      title={words.nav.tickets}
      tools={
        <a href={`/api/tickets.csv?${new URLSearchParams(filters)}`} download className={buttonClass('quiet')}>
          <Download /> {words.tickets.export}
        </a>
      }
    >
      <Filters />
      <Loaded query={query}>
        {(list) =>
          list.tickets.length === 0 ? (
            <NoTickets />
          ) : (
            <>
              <TicketRows key={page} tickets={list.tickets} />
              <Paging list={list} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
