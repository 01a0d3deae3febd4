import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';
import { type PersonRef, realAddress } from '../../server/protocol/people.ts';
import { type Priority, priorities, type TicketDetail } from '../../server/protocol/tickets.ts';
import { useDeskSettings } from '../client/queries.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { Named } from '../ui/avatar.tsx';
import { Fact, Facts } from '../ui/facts.tsx';
import type { Option } from '../ui/fields.tsx';
import { Menu, MenuChoice } from '../ui/menu.tsx';
import { Assignee, PriorityMark } from '../ui/ticket.tsx';
import { Time } from '../ui/time.tsx';
import { useLocale } from '../words/locale.ts';
import { useCategoryOptions } from './categories.ts';
import { useQuickCommand } from './commands.ts';
import { Panel } from './panel.tsx';
import type { Actions } from './ticket-actions.tsx';
import { useTicketWords } from './words.ts';

/** A value that can be pressed to change it. `act` says so to a screen reader. */
function Editable({ act, children, ...rest }: ComponentProps<'button'> & { act: string }) {
  return (
    <button
      type="button"
      title={act}
      className="-mx-1.5 -my-1 flex w-[calc(100%+0.75rem)] items-center justify-between gap-1 rounded-md px-1.5 py-1 text-left hover:bg-wash"
      {...rest}
    >
      <span className="min-w-0">{children}</span> <span className="sr-only">{act}</span>
      <ChevronDown className="size-3.5 text-muted" />
    </button>
  );
}

interface ChoiceProps<Value extends string> {
  act: string;
  options: Option<Value>[];
  value: Value;
  /** Without it, the value is only shown. */
  onChange: ((value: Value) => void) | false;
  children: ComponentProps<'button'>['children'];
}

function Choice<Value extends string>({ act, options, value, onChange, children }: ChoiceProps<Value>) {
  if (!onChange) return children;
  return (
    <Menu trigger={<Editable act={act}>{children}</Editable>}>
      <MenuChoice label={act} options={options} value={value} onChange={(next) => next !== value && onChange(next)} />
    </Menu>
  );
}

function Requester({ name, email }: PersonRef) {
  if (!realAddress({ email })) return <Named name={name} />;
  return (
    <a href={`mailto:${email}`} title={email} className="rounded-sm hover:underline">
      <Named name={name} />
    </a>
  );
}

export function Properties({ ticket, actions: { allows, begin } }: { ticket: TicketDetail; actions: Actions }) {
  const { words, term, value } = useLocale();
  const names = useTicketWords();
  const isHandler = handlesTickets(usePerson());
  const { mutate } = useQuickCommand(ticket);
  const categories = useCategoryOptions();
  const sites = useDeskSettings().data?.sites ?? [];

  return (
    <Panel title={names.details}>
      <Facts>
        <Fact label={words.ticket.priority}>
          <Choice<Priority>
            act={names.actions.prioritize}
            options={priorities.toReversed().map((value) => ({ value, label: term(value) }))}
            value={ticket.priority}
            onChange={isHandler && allows('prioritize') && ((priority) => mutate({ action: 'prioritize', priority }))}
          >
            <PriorityMark priority={ticket.priority} />
          </Choice>
        </Fact>
        <Fact label={names.assignee}>
          {isHandler && allows('reassign') ? (
            <Editable act={names.actions.reassign} aria-haspopup="dialog" onClick={() => begin('reassign')}>
              <Assignee ticket={ticket} />
            </Editable>
          ) : (
            <Assignee ticket={ticket} />
          )}
        </Fact>
        <Fact label={names.category}>
          <Choice
            act={names.changeCategory}
            options={categories}
            value={ticket.category ?? 'none'}
            onChange={allows('edit') && ((next) => mutate({ action: 'edit', category: next === 'none' ? null : next }))}
          >
            {ticket.category ? term(ticket.category) : words.ticket.general}
          </Choice>
        </Fact>
        {ticket.team && <Fact label={names.team}>{ticket.team}</Fact>}
        <Fact label={names.requester}>
          <Requester {...ticket.requester} />
        </Fact>
        {ticket.forPerson && (
          <Fact label={words.ticket.forPerson}>
            <Named name={ticket.forPerson.name} />
          </Fact>
        )}
        {sites.length > 1 && <Fact label={names.site}>{sites.find(({ id }) => id === ticket.site)?.name}</Fact>}
        {Object.entries(ticket.details).map(([name, detail]) => (
          <Fact key={name} label={term(name)}>
            {value(detail)}
          </Fact>
        ))}
        {ticket.formerKeys.length > 0 && <Fact label={names.formerKeys}>{ticket.formerKeys.join(', ')}</Fact>}
        <Fact label={names.created}>
          <Time at={ticket.createdAt} />
        </Fact>
        {ticket.solvedAt && (
          <Fact label={names.solved}>
            <Time at={ticket.solvedAt} />
          </Fact>
        )}
      </Facts>
    </Panel>
  );
}
