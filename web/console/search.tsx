// What the lists of traces and of the audit log share: filters in the address, and a search from the newest back.
import { useInfiniteQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import { type Found, rowsInPage } from '../../server/protocol/console.ts';
import type { Person } from '../../server/protocol/people.ts';
import { realAddress } from '../../server/protocol/people.ts';
import { get } from '../client/api.ts';
import { useResource } from '../client/queries.ts';
import { Button } from '../ui/button.tsx';
import { Input, type Option, SearchInput, Select } from '../ui/fields.tsx';
import { useSettled } from '../ui/settled.ts';
import { Empty, Loaded, Problem } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { dotted } from './dotted.ts';

const en = {
  person: 'Person',
  anyone: 'Anyone',
  from: 'From',
  to: 'To',
  empty: 'Nothing has been recorded yet',
  none: 'Nothing matches',
  noneHint: 'Try fewer filters, or other days.',
  older: 'Show older',
  searching: (day: string) => `Searched back to ${day}…`,
};

const zh: typeof en = {
  person: '成员',
  anyone: '所有人',
  from: '从',
  to: '到',
  empty: '还没有记录',
  none: '没有匹配的记录',
  noneHint: '请减少筛选条件，或换一段时间。',
  older: '显示更早的记录',
  searching: (day) => `已查到 ${day}…`,
};

const useWords = () => ({ en, zh })[useLocale().language];

/** `query` is what the API takes. */
export function useFilters() {
  const [address, setAddress] = useSearchParams();
  const { from, to, ...rest } = Object.fromEntries(address);
  const period = from || to ? [from ?? '2000-01-01', to ?? '2999-12-31'].sort().join('~') : undefined;
  return {
    query: String(new URLSearchParams({ ...rest, ...(period && { period }) })),
    read: (name: string) => address.get(name) ?? '',
    change(name: string, value: string) {
      const merged = { ...Object.fromEntries(new URLSearchParams(location.search)), [name]: value };
      setAddress(
        Object.entries(merged).filter(([, each]) => each),
        { replace: true },
      );
    },
  };
}

export function TextFilter({ name, label }: { name: string; label: string }) {
  const { read, change } = useFilters();
  const [text, setText] = useState(read(name));
  const settled = useSettled(text).trim();
  useEffect(() => void (settled !== read(name) && change(name, settled)), [settled]);
  return <SearchInput label={label} value={text} onChange={({ target }) => setText(target.value)} />;
}

interface ChoiceProps {
  name: string;
  label: string;
  any: string;
  options: Option[];
}

export function ChoiceFilter({ name, label, any, options }: ChoiceProps) {
  const { read, change } = useFilters();
  return (
    <Select
      aria-label={label}
      value={read(name)}
      options={[{ value: '', label: any }, ...options]}
      onChange={({ target }) => change(name, target.value)}
    />
  );
}

function DayFilter({ name }: { name: 'from' | 'to' }) {
  const { read, change } = useFilters();
  const label = useWords()[name];
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the Input inside it
    <label className="flex min-w-0 items-center gap-2 text-muted text-sm">
      {label}
      <Input
        type="date"
        min="2000-01-01"
        max="2999-12-31"
        defaultValue={read(name)}
        onChange={({ target }) => target.validity.valid && change(name, target.value)}
        className="min-w-0 text-ink"
      />
    </label>
  );
}

/** A page's own filters, and then those by person and by day. */
export function Filters({ children }: { children: ReactNode }) {
  const words = useWords();
  const people = useResource<{ people: Person[] }>('/api/people').data?.people ?? [];
  const options = people.map(({ name, email }) => ({ value: email, label: dotted(name, realAddress({ email })) }));
  return (
    <search className="grid grid-cols-2 gap-2 border-b px-4 py-3 md:grid-cols-4 md:px-6">
      {children}
      <ChoiceFilter name="person" label={words.person} any={words.anyone} options={options} />
      <div className="col-span-2 grid grid-cols-2 gap-2">
        <DayFilter name="from" />
        <DayFilter name="to" />
      </div>
    </search>
  );
}

interface ResultsProps<Row> {
  path: string;
  query: string;
  children: (row: Row) => ReactNode;
}

/** The server searches a stretch at a time, so this goes on asking until it has a page's worth. */
export function Results<Row extends { id: string }>({ path, query, children }: ResultsProps<Row>) {
  const words = useWords();
  const { format } = useLocale();
  const [wanted, setWanted] = useState(rowsInPage);
  const search = useInfiniteQuery({
    queryKey: [path, query],
    queryFn: ({ pageParam }) => get<Found<Row>>(`${path}?${query}&cursor=${pageParam}`),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next?.cursor,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const rows = search.data?.pages.flatMap((page) => page.rows) ?? [];
  const next = search.data?.pages.at(-1)?.next;
  const { fetchNextPage, error } = search;
  const isShort = rows.length < wanted && !error;
  useEffect(() => void (next && isShort && fetchNextPage({ cancelRefetch: false })), [next, isShort, fetchNextPage]);

  function showOlder() {
    setWanted(rows.length + rowsInPage);
    void fetchNextPage();
  }

  return (
    <Loaded query={search}>
      {() =>
        rows.length === 0 && !next ? (
          <Empty icon={SearchX} {...(query ? { title: words.none, hint: words.noneHint } : { title: words.empty })} />
        ) : (
          <div className="mx-auto grid w-full max-w-4xl grid-cols-1 gap-4 px-4 py-6 md:px-6">
            {rows.length > 0 && (
              <ul className="card divide-y">
                {rows.map((row) => (
                  <li key={row.id}>{children(row)}</li>
                ))}
              </ul>
            )}
            <Problem error={error} />
            <div role="status" className="text-center text-muted text-sm">
              {next &&
                (isShort ? words.searching(format.day(next.at)) : <Button onClick={showOlder}>{words.older}</Button>)}
            </div>
          </div>
        )
      }
    </Loaded>
  );
}
