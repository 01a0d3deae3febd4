import type { UseQueryResult } from '@tanstack/react-query';
import { CircleCheck, Download, Merge, UserRoundCheck, UserRoundPen, X } from 'lucide-react';
import { useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import type { TicketList } from '../../server/protocol/tickets.ts';
import { everyMinute, useResource } from '../client/queries.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { useTicketWords } from '../ticket/words.ts';
import { Button, buttonClass, IconButton } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { type Shortcut, Shortcuts } from '../ui/shortcuts.tsx';
import { useToast } from '../ui/toast.tsx';
import { useLocale } from '../words/locale.ts';
import { useBulk } from './bulk.ts';
import { BulkDialog, type Question } from './bulk-dialog.tsx';
import { useCursor } from './cursor.ts';
import { FilterBar } from './filter-bar.tsx';
import { List } from './list.tsx';
import { useSelection } from './selection.ts';
import { PAGE_SIZE, useTicketFilters } from './ticket-filters.ts';
import { tabs, ViewTabs } from './view-tabs.tsx';
import { useQueueWords } from './words.ts';

function ExportLink() {
  const names = useQueueWords();
  const { parameters } = useTicketFilters();
  return (
    <a href={`/api/tickets.csv?${new URLSearchParams(parameters)}`} download className={buttonClass('quiet')}>
      <Download /> {names.export}
    </a>
  );
}

function Queue({ query }: { query: UseQueryResult<TicketList> }) {
  const { words } = useLocale();
  const names = useQueueWords();
  const { actions } = useTicketWords();
  const { email } = usePerson();
  const navigate = useNavigate();
  const toast = useToast();
  const search = useRef<HTMLInputElement>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const shown = query.data?.tickets ?? [];
  const cursor = useCursor(shown);
  const selection = useSelection(shown);
  const taking = useBulk(selection.drop);
  const count = selection.tickets.length;

  const targets = () => (count > 0 ? selection.tickets : shown.filter((ticket) => ticket === cursor.current()));

  function ask(action: Question['action']) {
    const tickets = targets();
    if (tickets.length >= (action === 'merge' ? 2 : 1)) setQuestion({ action, tickets });
  }

  function take() {
    const tickets = targets();
    if (tickets.length === 0) return;
    taking.mutate({ order: { action: 'reassign', assignee: email }, tickets }, { onError: toast });
  }

  function toggle() {
    const ticket = cursor.current();
    if (ticket) selection.toggle(ticket.key);
  }

  const shortcuts: Shortcut[] = [
    { keys: ['j', 'ArrowDown'], label: names.keys.down, run: () => cursor.move(1), repeats: true },
    { keys: ['k', 'ArrowUp'], label: names.keys.up, run: () => cursor.move(-1), repeats: true },
    { keys: ['o'], label: names.keys.open, run: cursor.open },
    { keys: ['x'], label: names.keys.select, run: toggle },
    { keys: ['*'], label: names.keys.selectAll, run: selection.toggleAll },
    { keys: ['Escape'], label: names.deselect, run: selection.clear },
    { keys: ['i'], label: actions.take, run: take },
    { keys: ['a'], label: names.assign, run: () => ask('reassign') },
    { keys: ['s'], label: names.solve, run: () => ask('solve') },
    { keys: ['m'], label: names.merge, run: () => ask('merge') },
    { keys: ['/'], label: names.keys.search, run: () => search.current?.select() },
    {
      keys: tabs.map((_, place) => String(place + 1)),
      label: names.keys.views,
      run: (digit) => navigate(tabs[Number(digit) - 1]?.to ?? ''),
    },
  ];

  const buttons = [
    { icon: UserRoundCheck, label: actions.take, onClick: take, busy: taking.isPending },
    { icon: UserRoundPen, label: names.assign, onClick: () => ask('reassign') },
    { icon: CircleCheck, label: names.solve, onClick: () => ask('solve') },
    { icon: Merge, label: names.merge, onClick: () => ask('merge'), disabled: count < 2 },
  ];
  const bulkBar = (
    <section aria-label={names.selection} className="flex flex-1 items-center gap-1.5">
      <p role="status" className="mr-2 font-medium text-sm tabular-nums max-lg:mr-auto">
        {names.selected(count)}
      </p>
      {buttons.map(({ label, ...button }) => (
        <Button key={label} title={label} {...button}>
          <span className="max-lg:sr-only">{label}</span>
        </Button>
      ))}
      <IconButton icon={X} label={names.deselect} className="lg:ml-auto" onClick={selection.clear} />
    </section>
  );

  return (
    <Page
      title={words.nav.tickets}
      tools={
        <>
          <ExportLink />
          <Shortcuts shortcuts={shortcuts} />
        </>
      }
    >
      <ViewTabs />
      <FilterBar ref={search} />
      <List query={query} selection={selection} footer={count > 0 && bulkBar} />
      {question && <BulkDialog {...question} onChanged={selection.drop} onClose={() => setQuestion(null)} />}
    </Page>
  );
}

export default function TicketsPage() {
  const { words } = useLocale();
  const { parameters, page } = useTicketFilters();
  const paging = { skip: String((page - 1) * PAGE_SIZE), limit: String(PAGE_SIZE) };
  const query = useResource<TicketList>('/api/tickets', { ...parameters, ...paging }, everyMinute);

  if (handlesTickets(usePerson())) return <Queue query={query} />;
  return (
    <Page title={words.nav.tickets} tools={<ExportLink />}>
      <FilterBar />
      <List query={query} />
    </Page>
  );
}
