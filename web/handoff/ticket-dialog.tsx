import type { Handoff } from '../../server/protocol/handoffs.ts';
import { priorities } from '../../server/protocol/tickets.ts';
import { Input, Labelled, Select, TextArea } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { useToast } from '../ui/toast.tsx';
import { useLocale } from '../words/locale.ts';
import { useHandoffCall } from './queries.ts';
import { useHandoffWords } from './words.ts';

const TITLE_LENGTH = 200;
/** Equipment and access have forms and approvals of their own. */
const faults = ['hardware', 'software', 'network', 'account'];

export function TicketDialog({ handoff: { id, person, reason }, onClose }: { handoff: Handoff; onClose: () => void }) {
  const names = useHandoffWords().ticket;
  const { term } = useLocale();
  const toast = useToast();
  const file = useHandoffCall(`/api/handoffs/${id}/ticket`);
  const optionsOf = (values: readonly string[]) => values.map((value) => ({ value, label: term(value) }));

  function submit(field: (name: string) => string) {
    const form = {
      title: field('title'),
      description: field('description'),
      category: field('category') || undefined,
      priority: field('priority'),
    };
    file.mutate(form, {
      onSuccess({ handoff }) {
        toast(names.filed(handoff.ticket ?? ''));
        onClose();
      },
    });
  }

  return (
    <Modal title={names.file} description={names.lead(person.name)} onClose={onClose}>
      <ModalForm submit={names.file} saving={file} onSubmit={submit}>
        <Labelled label={names.title}>
          {(control) => (
            <Input
              {...control}
              name="title"
              maxLength={TITLE_LENGTH}
              autoComplete="off"
              defaultValue={reason?.slice(0, TITLE_LENGTH)}
            />
          )}
        </Labelled>
        <Labelled label={names.description} optional>
          {(control) => <TextArea {...control} name="description" className="control max-h-48 min-h-20" />}
        </Labelled>
        <div className="grid grid-cols-2 gap-3">
          <Labelled label={names.category}>
            {({ id }) => (
              <Select id={id} name="category" options={[{ value: '', label: names.general }, ...optionsOf(faults)]} />
            )}
          </Labelled>
          <Labelled label={names.priority}>
            {({ id }) => <Select id={id} name="priority" defaultValue="normal" options={optionsOf(priorities)} />}
          </Labelled>
        </div>
      </ModalForm>
    </Modal>
  );
}
