import { useState } from 'react';
import type { Person } from '../../../server/protocol/people.ts';
import { realAddress } from '../../../server/protocol/people.ts';
import { post } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { DownloadButton } from '../../ui/download-button.tsx';
import { Checkbox, Input, Labelled } from '../../ui/fields.tsx';
import { Modal, ModalForm } from '../../ui/modal.tsx';
import { useToast } from '../../ui/toast.tsx';
import { usePrivacyWords } from './words.ts';

interface DialogProps {
  person: Person;
  onClose: () => void;
}

export function ExportDialog({ person, onClose }: DialogProps) {
  const names = usePrivacyWords();
  const [withNotes, setWithNotes] = useState(false);
  return (
    <Modal title={names.exportNamed(person.name)} description={names.exportLead} onClose={onClose}>
      <div className="grid gap-5">
        <Checkbox label={names.withNotes} checked={withNotes} onChange={({ target }) => setWithNotes(target.checked)} />
        <DownloadButton
          path={`/api/people/${person.id}/export?notes=${withNotes}`}
          look="primary"
          className="justify-self-end"
        >
          {names.download}
        </DownloadButton>
      </div>
    </Modal>
  );
}

export function EraseDialog({ person, onClose }: DialogProps) {
  const names = usePrivacyWords();
  const toast = useToast();
  const address = realAddress(person);
  const erase = useChange(['/api/people'], (confirm: string) => post(`/api/people/${person.id}/erasure`, { confirm }), {
    onDone() {
      toast(names.erasing);
      onClose();
    },
  });
  return (
    <Modal title={names.eraseNamed(person.name)} description={names.eraseLead} onClose={onClose}>
      <ModalForm
        submit={names.eraseSubmit}
        look="danger"
        saving={erase}
        onSubmit={(field) => erase.mutate(field('confirm'))}
      >
        <ul className="grid list-disc gap-1 pl-5 text-sm">
          {names.eraseEffects.map((effect) => (
            <li key={effect}>{effect}</li>
          ))}
        </ul>
        <Labelled label={address ? names.confirm : names.confirmByName} hint={address ?? person.name}>
          {(control) => <Input {...control} name="confirm" autoComplete="off" spellCheck={false} maxLength={254} />}
        </Labelled>
      </ModalForm>
    </Modal>
  );
}
