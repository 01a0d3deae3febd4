import {
  ArrowUpDown,
  BellRing,
  CircleCheck,
  CirclePause,
  CircleSlash,
  Ellipsis,
  type LucideIcon,
  Merge,
  Pencil,
  Play,
  RotateCcw,
  UserRoundCheck,
  UserRoundPen,
} from 'lucide-react';
import { useState } from 'react';
import type { TicketSummary } from '../../server/protocol/tickets.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { ActionDialog, type AskedAction } from './action-dialog.tsx';
import { useQuickCommand } from './commands.ts';
import { useTicketWords } from './words.ts';

type Action = AskedAction | 'start' | 'remind' | 'take';

/** What the reader may do to a ticket, and one way to do it for buttons, properties and shortcuts alike. */
export function useActions(ticket: TicketSummary) {
  const person = usePerson();
  const quick = useQuickCommand(ticket);
  const [asking, setAsking] = useState<AskedAction | null>(null);

  function allows(action: Action) {
    if (action !== 'take') return ticket.actions.includes(action);
    return handlesTickets(person) && ticket.actions.includes('reassign') && ticket.assignee?.email !== person.email;
  }

  function begin(action: Action) {
    if (!allows(action) || quick.isPending) return;
    if (action === 'take') quick.mutate({ action: 'reassign', assignee: person.email });
    else if (action === 'start' || action === 'remind') quick.mutate({ action });
    else setAsking(action);
  }

  const dialog = asking && <ActionDialog ticket={ticket} action={asking} onClose={() => setAsking(null)} />;
  return { allows, begin, dialog };
}

export type Actions = ReturnType<typeof useActions>;

const icons: Partial<Record<Action, LucideIcon>> = {
  solve: CircleCheck,
  reopen: RotateCcw,
  take: UserRoundCheck,
  start: Play,
  wait: CirclePause,
  remind: BellRing,
  reassign: UserRoundPen,
  prioritize: ArrowUpDown,
  edit: Pencil,
  merge: Merge,
  cancel: CircleSlash,
};

const layouts: Record<'handler' | 'employee', { buttons: Action[]; menu: Action[] }> = {
  handler: { buttons: ['solve', 'reopen', 'take', 'start', 'wait'], menu: ['edit', 'merge', 'remind', 'cancel'] },
  employee: { buttons: ['solve', 'reopen', 'remind'], menu: ['prioritize', 'reassign', 'cancel'] },
};

/** While the ticket `isHeld` for approval, solving it is not the next step. */
export function ActionBar({ actions: { allows, begin }, isHeld }: { actions: Actions; isHeld: boolean }) {
  const names = useTicketWords();
  const isHandler = handlesTickets(usePerson());
  const layout = layouts[isHandler ? 'handler' : 'employee'];
  const menu = layout.menu.filter(allows);
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {layout.buttons.filter(allows).map((action) => (
        <Button
          key={action}
          look={isHandler && !isHeld && action === 'solve' ? 'primary' : 'plain'}
          icon={icons[action]}
          onClick={() => begin(action)}
        >
          {names.actions[action]}
        </Button>
      ))}
      {menu.length > 0 && (
        <Menu trigger={<IconButton look="plain" icon={Ellipsis} label={names.more} />}>
          {menu.map((action) => (
            <MenuItem key={action} icon={icons[action]} onSelect={() => begin(action)}>
              {names.actions[action]}
            </MenuItem>
          ))}
        </Menu>
      )}
    </div>
  );
}
