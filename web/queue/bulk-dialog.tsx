import { useState } from 'react';
import type { TicketSummary } from '../../server/protocol/tickets.ts';
import { readTicket } from '../ticket/commands.ts';
import { AssigneePicker, MergeTerms, TicketChoices } from '../ticket/pickers.tsx';
import { useTicketWords } from '../ticket/words.ts';
import { Group, Labelled, TextArea } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { type Order, useBulk } from './bulk.ts';
import { useQueueWords } from './words.ts';

export interface Question {
  action: Order['action'];
  /** As they stood when the dialog opened, since it hides what happens to them afterwards. */
  tickets: TicketSummary[];
}

interface BulkDialogProps extends Question {
  onChanged: (keys: string[]) => void;
  onClose: () => void;
}

/** After a refusal it stays open, with what was typed, for the tickets that are left. */
export function BulkDialog({ action, tickets: asked, onChanged, onClose }: BulkDialogProps) {
  const names = useQueueWords();
  const { prompts } = useTicketWords();
  const [tickets, setTickets] = useState(asked);
  const bulk = useBulk(async (changed) => {
    onChanged(changed);
    const left = tickets.filter(({ key }) => !changed.includes(key));
    if (left.length > 0) setTickets(await Promise.all(left.map(({ key }) => readTicket(key))));
  });
  const title = { reassign: names.assign, solve: names.solve, merge: names.merge }[action];
  const oldestFirst = tickets.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt));
  const subject = tickets.map(({ key, title }) => (tickets.length === 1 ? `${key} · ${title}` : key)).join(', ');

  function orderFrom(field: (name: string) => string): Order {
    if (action === 'reassign') return { action, assignee: field('assignee') };
    if (action === 'solve') return { action, text: field('text').trim() || undefined };
    return { action, into: field('into'), follow: Boolean(field('follow')) };
  }

  return (
    <Modal title={title} description={subject} onClose={onClose}>
      <ModalForm
        submit={title}
        saving={bulk}
        onSubmit={(field) => bulk.mutate({ order: orderFrom(field), tickets }, { onSuccess: onClose })}
      >
        {action === 'reassign' && <AssigneePicker />}
        {action === 'solve' && (
          <Labelled label={prompts.solve} hint={names.solveHint} optional>
            {(control) => <TextArea {...control} name="text" className="control max-h-60 min-h-20" />}
          </Labelled>
        )}
        {action === 'merge' && (
          <>
            <Group label={names.keep} className="max-h-60 overflow-y-auto">
              <TicketChoices tickets={oldestFirst} chosen={oldestFirst[0]?.key} />
            </Group>
            <MergeTerms />
          </>
        )}
      </ModalForm>
    </Modal>
  );
}
