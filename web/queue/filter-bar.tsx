import { ListFilter } from 'lucide-react';
import { type Ref, useEffect, useEffectEvent, useState } from 'react';
import { priorities } from '../../server/protocol/tickets.ts';
import { useDeskSettings, useResource } from '../client/queries.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { useCategoryOptions } from '../ticket/categories.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { type Option, SearchInput, Segments, Select } from '../ui/fields.tsx';
import { isComposing } from '../ui/form.tsx';
import { useSettled } from '../ui/settled.ts';
import { useLocale } from '../words/locale.ts';
import { type Narrowing, narrowings, noNarrowing, statusFilters, useTicketFilters } from './ticket-filters.ts';
import { useQueueWords } from './words.ts';

interface SearchProps {
  ref?: Ref<HTMLInputElement>;
}

function Search({ ref }: SearchProps) {
  const names = useQueueWords();
  const { q: inAddress, change } = useTicketFilters();
  const [typed, setTyped] = useState(inAddress);
  const settled = useSettled(typed);

  // Each side follows the other: typing changes the address, and the Back button changes the box.
  const search = useEffectEvent((q: string) => q !== inAddress && change({ q }));
  const follow = useEffectEvent((q: string) => q !== settled && setTyped(q));
  useEffect(() => void search(settled), [settled]);
  useEffect(() => void follow(inAddress), [inAddress]);

  return (
    <SearchInput
      ref={ref}
      label={names.search}
      placeholder={names.searchHint}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      // The browser would empty the box, when the reader only wants to leave it for the results.
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || isComposing(event.nativeEvent)) return;
        event.preventDefault();
        event.currentTarget.blur();
      }}
      className="min-w-20 flex-1 lg:mr-auto lg:max-w-xs"
    />
  );
}

function useChoices(): Record<Narrowing, Option[]> {
  const { words, term } = useLocale();
  const names = useQueueWords();
  const { teams = [], sites = [] } = useDeskSettings().data ?? {};
  const assignees = useResource<{ assignees: Option[] }>('/api/assignees', { name: '' }).data?.assignees ?? [];
  const handlers = assignees.filter(({ value }) => !teams.some(({ name }) => name === value));
  return {
    priority: priorities.toReversed().map((value) => ({ value, label: term(value) })),
    assignee: [{ value: 'none', label: words.common.nobody }, ...handlers],
    team: [...teams.map(({ name }) => ({ value: name, label: name })), { value: 'none', label: names.noTeam }],
    category: useCategoryOptions(),
    site: sites.length > 1 ? sites.map(({ id, name }) => ({ value: id, label: name })) : [],
    scope: [{ value: 'mine', label: names.raisedByMe }],
  };
}

function Narrowings() {
  const names = useQueueWords();
  const { narrowed, change } = useTicketFilters();
  const choices = useChoices();
  return (
    <div className="grid w-full grid-cols-2 gap-2 text-sm md:flex md:flex-wrap">
      {narrowings.map((name) => {
        const value = narrowed.get(name) ?? '';
        const options = [{ value: '', label: names.any[name] }, ...choices[name]];
        // A bookmark may name a team that has gone, and must still show what it filters by.
        if (!options.some((option) => option.value === value)) options.push({ value, label: value });
        return (
          options.length > 1 && (
            <Select
              key={name}
              aria-label={names.filters[name]}
              options={options}
              value={value}
              onChange={({ target }) => change({ [name]: target.value })}
              className={classes('md:w-36', value && '*:border-accent/50 *:text-accent-ink *:first:bg-accent-soft')}
            />
          )
        );
      })}
      <SortSelect className="md:hidden" />
      {narrowed.size > 0 && (
        <Button look="quiet" onClick={() => change(noNarrowing)}>
          {names.clearFilters}
        </Button>
      )}
    </div>
  );
}

function SortSelect({ className }: { className: string }) {
  const names = useQueueWords();
  const { sort, sorts, change } = useTicketFilters();
  return (
    <Select
      aria-label={names.sort}
      options={sorts.map((value) => ({ value, label: names.sorts[value] }))}
      value={sort}
      onChange={({ target }) => change({ sort: target.value })}
      className={className}
    />
  );
}

/** Employees get the status and the search box alone. */
export function FilterBar({ ref }: SearchProps) {
  const names = useQueueWords();
  const { view, status, narrowed, change } = useTicketFilters();
  const [unfolded, setUnfolded] = useState(narrowed.size > 0);
  return (
    <search className="flex flex-wrap gap-2 border-b px-4 py-3 md:px-6">
      {!view && (
        <Segments
          label={names.status}
          options={statusFilters.map((value) => ({ value, label: names.statuses[value] }))}
          value={status}
          onChange={(status) => change({ status })}
        />
      )}
      <Search ref={ref} />
      {handlesTickets(usePerson()) && (
        <>
          <Button icon={ListFilter} aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            <span className="max-sm:sr-only">{names.filter}</span>
            {narrowed.size > 0 && <Badge tone="accent">{narrowed.size}</Badge>}
          </Button>
          <SortSelect className="max-md:hidden" />
          {unfolded && <Narrowings />}
        </>
      )}
    </search>
  );
}
