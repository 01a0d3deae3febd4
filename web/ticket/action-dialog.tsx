import { useState } from 'react';
import type { TicketCommand } from '../../server/protocol/requests.ts';
import { priorities, type TicketSummary } from '../../server/protocol/tickets.ts';
import { hasStatus } from '../client/api.ts';
import { Input, Labelled, Select, TextArea } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { useLocale } from '../words/locale.ts';
import { readTicket, useCommand } from './commands.ts';
import { AssigneePicker, ColleaguePicker, MergeTerms, SurvivorPicker } from './pickers.tsx';
import { useTicketWords } from './words.ts';

export type AskedAction = Exclude<TicketCommand['action'], 'start' | 'remind' | 'unfollow' | 'rate'>;

interface ActionProps {
  ticket: TicketSummary;
  action: AskedAction;
}

function commandFrom({ ticket, action }: ActionProps, field: (name: string) => string): TicketCommand {
  const text = field('text').trim() || undefined;
  switch (action) {
    case 'reassign':
      return { action, assignee: field('assignee') };
    case 'share':
      return { action, email: field('email') };
    case 'merge':
      return { action, into: field('into'), follow: Boolean(field('follow')) };
    case 'edit':
      return { action, title: field('title').trim() };
    case 'reopen':
      return { action, text: text ?? '' };
    case 'prioritize':
      return { action, priority: priorities.find((value) => value === field('priority')) ?? ticket.priority, text };
    default:
      return { action, text };
  }
}

function Fields({ ticket, action }: ActionProps) {
  const { words, term } = useLocale();
  const names = useTicketWords();
  if (action === 'reassign') return <AssigneePicker />;
  if (action === 'share') return <ColleaguePicker />;
  if (action === 'merge') {
    return (
      <>
        <SurvivorPicker duplicate={ticket.key} />
        <MergeTerms />
      </>
    );
  }
  if (action === 'edit') {
    return (
      <Labelled label={names.title}>
        {(control) => <Input {...control} name="title" maxLength={200} defaultValue={ticket.title} />}
      </Labelled>
    );
  }
  return (
    <>
      {action === 'prioritize' && (
        <Labelled label={words.ticket.priority}>
          {(control) => (
            <Select
              {...control}
              name="priority"
              defaultValue={ticket.priority}
              options={priorities.map((value) => ({ value, label: term(value) }))}
            />
          )}
        </Labelled>
      )}
      <Labelled
        label={names.prompts[action]}
        optional={action !== 'reopen'}
        hint={action === 'cancel' ? names.final : undefined}
      >
        {(control) => <TextArea {...control} name="text" className="control max-h-60 min-h-20" />}
      </Labelled>
    </>
  );
}

/** It covers the page, so it answers for the ticket as it stood when it opened, until a refusal has told the news. */
export function ActionDialog({ ticket, action, onClose }: ActionProps & { onClose: () => void }) {
  const names = useTicketWords();
  const [seen, setSeen] = useState(ticket);
  const command = useCommand(seen, (error) => hasStatus(error, 409) && readTicket(ticket.key).then(setSeen));

  return (
    <Modal title={names.actions[action]} description={`${ticket.key} · ${ticket.title}`} onClose={onClose}>
      <ModalForm
        submit={action === 'merge' ? names.merge.submit : names.actions[action]}
        dismiss={names.keep}
        look={action === 'cancel' ? 'danger' : 'primary'}
        saving={command}
        onSubmit={(field) => command.mutate(commandFrom({ ticket, action }, field), { onSuccess: onClose })}
      >
        <Fields ticket={seen} action={action} />
      </ModalForm>
    </Modal>
  );
}
