// Searchable lists of radio buttons, each of which gives its form one field.
import { type ReactNode, useState } from 'react';
import type { TicketList, TicketSummary } from '../../server/protocol/tickets.ts';
import { useResource } from '../client/queries.ts';
import { Checkbox, type Option, SearchInput } from '../ui/fields.tsx';
import { useSettled } from '../ui/settled.ts';
import { Loaded } from '../ui/states.tsx';
import { useTicketWords } from './words.ts';

interface ChoiceProps {
  name: string;
  value: string;
  chosen?: boolean;
  children: ReactNode;
}

function Choice({ name, value, chosen, children }: ChoiceProps) {
  return (
    <label className="row flex cursor-pointer items-center gap-2.5 rounded-lg px-2.5 py-1.5 has-checked:bg-accent-soft">
      <input
        type="radio"
        name={name}
        value={value}
        defaultChecked={chosen}
        required
        className="shrink-0 accent-accent"
      />
      {children}
    </label>
  );
}

/** Says why there is nothing to choose, and keeps the form from being sent without a choice. */
function NoChoice({ children }: { children: string }) {
  return (
    <label className="relative block p-2.5 text-muted">
      <input type="radio" name="nothing" required checked={false} readOnly tabIndex={-1} className="sr-only" />
      {children}
    </label>
  );
}

interface Searched {
  search: string;
  /** Whether the box has moved on from `search`. */
  isTyping: boolean;
}

function Picker({ label, children }: { label: string; children: (searched: Searched) => ReactNode }) {
  const [typed, setTyped] = useState('');
  const search = useSettled(typed).trim();
  return (
    <div className="grid grid-cols-1 gap-2">
      <SearchInput label={label} value={typed} onChange={({ target }) => setTyped(target.value)} />
      <div role="radiogroup" aria-label={label} className="h-52 overflow-y-auto">
        {children({ search, isTyping: typed.trim() !== search })}
      </div>
    </div>
  );
}

interface PeopleProps extends Searched {
  list: 'assignees' | 'colleagues';
  name: string;
}

function People({ list, name, search, isTyping }: PeopleProps) {
  const names = useTicketWords();
  const query = useResource<Record<typeof list, Option[]>>(`/api/${list}`, { name: search });
  return (
    <Loaded query={query}>
      {({ [list]: people }) => {
        if (people.length === 0) return <NoChoice>{search ? names.noName : names.followers.findHint}</NoChoice>;
        // The only match is chosen already, so that a name and Enter are enough.
        const isOnly = people.length === 1 && !isTyping && !query.isPlaceholderData;
        return people.map(({ value, label }) => (
          <Choice key={`${value} ${isOnly}`} name={name} value={value} chosen={isOnly}>
            <span className="shrink-0">{label}</span>{' '}
            {value !== label && <span className="ml-auto truncate text-muted text-xs">{value}</span>}
          </Choice>
        ));
      }}
    </Loaded>
  );
}

export function AssigneePicker() {
  const names = useTicketWords();
  return (
    <Picker label={names.findAssignee}>
      {(searched) => <People list="assignees" name="assignee" {...searched} />}
    </Picker>
  );
}

export function ColleaguePicker() {
  const names = useTicketWords();
  return (
    <Picker label={names.followers.find}>
      {(searched) => <People list="colleagues" name="email" {...searched} />}
    </Picker>
  );
}

export function TicketChoices({ tickets, chosen }: { tickets: TicketSummary[]; chosen?: string }) {
  return tickets.map(({ key, title, requester }) => (
    <Choice key={key} name="into" value={key} chosen={key === chosen}>
      <span className="min-w-0">
        <span className="block truncate">{title}</span>{' '}
        <span className="block text-muted text-xs">
          {key} · {requester.name}
        </span>
      </span>
    </Choice>
  ));
}

/** Similar tickets, until something is typed. */
function Survivors({ duplicate, search }: { duplicate: string; search: string }) {
  const names = useTicketWords();
  const query = useResource<Pick<TicketList, 'tickets'>>(
    search ? '/api/tickets' : `/api/tickets/${duplicate}/similar`,
    search ? { q: search, status: 'open', limit: '20' } : undefined,
  );
  return (
    <Loaded query={query}>
      {({ tickets }) => {
        const fit = tickets.filter(({ key, actions }) => key !== duplicate && actions.includes('merge'));
        return fit.length > 0 ? <TicketChoices tickets={fit} /> : <NoChoice>{names.merge.none}</NoChoice>;
      }}
    </Loaded>
  );
}

export function SurvivorPicker({ duplicate }: { duplicate: string }) {
  const names = useTicketWords();
  return (
    <Picker label={names.merge.find}>{({ search }) => <Survivors duplicate={duplicate} search={search} />}</Picker>
  );
}

export function MergeTerms() {
  const { merge } = useTicketWords();
  return (
    <div className="grid gap-1.5 text-sm">
      <Checkbox name="follow" label={merge.follow} />
      <p className="text-muted text-xs">{merge.effect}</p>
    </div>
  );
}
