import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ServiceDraft, ServiceStatus } from '../../server/protocol/outages.ts';
import { post, remove } from '../client/api.ts';
import { Badge } from '../ui/badge.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Input, Labelled } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { BilingualFields, inBoth } from './bilingual.tsx';
import { stateTones, useBoardChange } from './board.ts';
import { splitList } from './lists.ts';
import { useWords } from './words.ts';

export function ServiceList({
  services,
  onEdit,
}: {
  services: ServiceStatus[];
  onEdit?: (service: ServiceStatus) => void;
}) {
  const words = useWords();
  if (services.length === 0) return <p className="text-muted">{words.services.none}</p>;
  return (
    <ul className="card divide-y">
      {services.map((service) => (
        <li key={service.id} className="flex min-h-11 items-center gap-1 pr-2 pl-4">
          <span className="wrap-anywhere mr-auto py-2 font-medium">{service.name}</span>
          <span className="mr-1.5 flex">
            <Badge tone={stateTones[service.state]}>{words.outages.kinds[service.state]}</Badge>
          </span>
          {onEdit && (
            <IconButton icon={Pencil} label={words.services.edit(service.name)} onClick={() => onEdit(service)} />
          )}
        </li>
      ))}
    </ul>
  );
}

interface DialogProps {
  /** Absent for a new one. */
  service?: ServiceStatus;
  onClose: () => void;
}

export function ServiceDialog({ service, onClose }: DialogProps) {
  const words = useWords();
  const names = words.services;
  const path = service ? `/api/services/${service.id}` : '/api/services';
  const saving = useBoardChange((draft: ServiceDraft) => post(path, draft));
  const deleting = useBoardChange(() => remove(path));
  const [asksToDelete, setAsksToDelete] = useState(false);
  const closing = { onSuccess: onClose };

  if (service && asksToDelete) {
    return (
      <Modal key="delete" title={names.deleteTitle(service.name)} description={names.deleteHint} onClose={onClose}>
        <ModalForm
          submit={words.delete}
          look="danger"
          saving={deleting}
          onSubmit={() => deleting.mutate(undefined, closing)}
        >
          {null}
        </ModalForm>
      </Modal>
    );
  }
  return (
    <Modal title={service ? names.edit(service.name) : names.add} description={names.hint} onClose={onClose}>
      <ModalForm
        submit={words.save}
        saving={saving}
        onSubmit={(field) =>
          saving.mutate({ name: inBoth(field, 'name'), aliases: splitList(field('aliases')) }, closing)
        }
      >
        <BilingualFields fields={[{ name: 'name', label: names.name, value: service?.names }]} />
        <Labelled label={names.aliases} hint={names.aliasesHint} optional>
          {(control) => <Input {...control} name="aliases" defaultValue={service?.aliases.join(', ')} />}
        </Labelled>
      </ModalForm>
      {service && (
        <Button look="quiet" icon={Trash2} className="absolute bottom-5 left-3" onClick={() => setAsksToDelete(true)}>
          {words.delete}
        </Button>
      )}
    </Modal>
  );
}
