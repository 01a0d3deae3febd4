import { useMutation, useQueryClient } from '@tanstack/react-query';
import {
  ArrowUpDown,
  BellRing,
  CircleCheck,
  CirclePause,
  CircleSlash,
  type LucideIcon,
  Play,
  RotateCcw,
  UserRoundPen,
} from 'lucide-react';
import { useState } from 'react';
import type { Approval } from '../../server/protocol/desk.ts';
import type { TicketCommand } from '../../server/protocol/requests.ts';
import { priorities, priorityLabels, type TicketSummary } from '../../server/protocol/tickets.ts';
import { post } from '../client/api.ts';
import { refetch } from '../client/queries.ts';
import { Button } from '../ui/button.tsx';
import { Labelled, Select, TextArea } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { useToast } from '../ui/toast.tsx';
import { useLocale } from '../words/locale.ts';
import { AssigneePicker } from './assignee-picker.tsx';

type Action = TicketCommand['action'];
type AskedAction = Exclude<Action, 'start'>;

const buttons: { action: Action; icon: LucideIcon }[] = [
  { action: 'start', icon: Play },
  { action: 'solve', icon: CircleCheck },
  { action: 'reopen', icon: RotateCcw },
  { action: 'wait', icon: CirclePause },
  { action: 'remind', icon: BellRing },
  { action: 'reassign', icon: UserRoundPen },
  { action: 'prioritize', icon: ArrowUpDown },
  { action: 'cancel', icon: CircleSlash },
];

function useCommand(ticket: TicketSummary) {
  const names = useLocale().words.ticket;
  const queries = useQueryClient();
  const toast = useToast();
  const path = `/api/tickets/${ticket.key}`;
  return useMutation({
    mutationFn: (command: TicketCommand) => post<{ approval: Approval | null }>(`${path}/actions`, command),
    onSuccess({ approval }, { action }) {
      if (approval) toast(names.needsApproval);
      else toast(action === 'remind' ? names.reminded : names.updated(ticket.key));
    },
    onSettled: () => refetch(queries, path),
  });
}

function ActionDialog({
  ticket,
  action,
  onClose,
}: {
  ticket: TicketSummary;
  action: AskedAction;
  onClose: () => void;
}) {
  const { words, label } = useLocale();
  const names = words.ticket;
  const command = useCommand(ticket);

  function commandFrom(field: (name: string) => string): TicketCommand {
    const text = field('text').trim();
    if (action === 'reassign') return { action, assignee: field('assignee') };
    if (action === 'reopen') return { action, text };
    if (action !== 'prioritize') return { action, text: text || undefined };
    const priority = priorities.find((value) => value === field('priority')) ?? ticket.priority;
    return { action, priority, text: text || undefined };
  }

  return (
    <Modal title={names.actions[action]} description={`${ticket.key} · ${ticket.title}`} onClose={onClose}>
      <ModalForm
        submit={names.actions[action]}
        dismiss={names.keep}
        look={action === 'cancel' ? 'danger' : 'primary'}
        saving={command}
        onSubmit={(field) => command.mutate(commandFrom(field), { onSuccess: onClose })}
      >
        {action === 'prioritize' && (
          <Labelled label={names.priority}>
            {(control) => (
              <Select
                {...control}
                name="priority"
                defaultValue={ticket.priority}
                options={priorities.map((value) => ({ value, label: label(priorityLabels[value]) }))}
              />
            )}
          </Labelled>
        )}
        {action === 'reassign' ? (
          <AssigneePicker />
        ) : (
          <Labelled
            label={names.prompts[action]}
            optional={action !== 'reopen'}
            hint={action === 'cancel' ? names.final : undefined}
          >
            {(control) => <TextArea {...control} name="text" className="control max-h-60 min-h-20" />}
          </Labelled>
        )}
      </ModalForm>
    </Modal>
  );
}

/** A button for each thing that the viewer may do. All but starting work ask first. */
export function TicketActions({ ticket }: { ticket: TicketSummary }) {
  const names = useLocale().words.ticket;
  const toast = useToast();
  const start = useCommand(ticket);
  const [asking, setAsking] = useState<AskedAction | null>(null);
  const press = (action: Action) =>
    action === 'start' ? start.mutate({ action }, { onError: toast }) : setAsking(action);

  return (
    <div className="grid grid-cols-2 gap-0.5 lg:grid-cols-1">
      {buttons
        .filter(({ action }) => ticket.actions.includes(action))
        .map(({ action, icon }) => (
          <Button
            key={action}
            look="quiet"
            icon={icon}
            busy={action === 'start' && start.isPending}
            className="justify-start gap-2.5 text-left text-ink!"
            onClick={() => press(action)}
          >
            {names.actions[action]}
          </Button>
        ))}
      {asking && <ActionDialog ticket={ticket} action={asking} onClose={() => setAsking(null)} />}
    </div>
  );
}
