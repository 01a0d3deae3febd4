import { Download, Eraser, type LucideIcon, UserMinus } from 'lucide-react';
import { useState } from 'react';
import type { Person } from '../../../server/protocol/people.ts';
import { realAddress } from '../../../server/protocol/people.ts';
import { patch, post, remove } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { usePerson } from '../../client/session.ts';
import { Button } from '../../ui/button.tsx';
import { Modal, ModalForm } from '../../ui/modal.tsx';
import { useToast } from '../../ui/toast.tsx';
import { EraseDialog, ExportDialog } from '../privacy/person-data.tsx';
import { usePrivacyWords } from '../privacy/words.ts';
import { useSettingsWords } from '../words.ts';
import { invitationsPath } from './invite-dialog.tsx';
import { RoleAndTeam, readRoleAndTeam } from './role-and-team.tsx';
import { usePeopleWords } from './words.ts';

type Step = 'remove' | 'export' | 'erase';

export function PersonDialog({ person, teams, onClose }: { person: Person; teams: string[]; onClose: () => void }) {
  const names = usePeopleWords();
  const privacy = usePrivacyWords();
  const saveLabel = useSettingsWords().save;
  const toast = useToast();
  const me = usePerson();
  const [step, setStep] = useState<Step | null>(null);
  const path = `/api/people/${person.id}`;
  const change = useChange(['/api/people', '/api/session', invitationsPath], (call: () => Promise<unknown>) => call(), {
    onDone() {
      toast(names.saved(person.name));
      onClose();
    },
  });

  if (step === 'export') return <ExportDialog person={person} onClose={onClose} />;
  if (step === 'erase') return <EraseDialog person={person} onClose={onClose} />;
  const button = (to: Step, icon: LucideIcon, label: string) => (
    <Button look="quiet" icon={icon} onClick={() => setStep(to)}>
      {label}
    </Button>
  );
  const isOther = person.id !== me.id;
  const more = (
    <div className="-ml-3 grid justify-items-start">
      {button('export', Download, privacy.export)}
      {isOther && !person.removed && button('remove', UserMinus, names.remove)}
      {isOther && button('erase', Eraser, privacy.erase)}
    </div>
  );

  if (person.removed) {
    return (
      <Modal title={person.name} description={names.restoreLead} onClose={onClose}>
        <ModalForm submit={names.restore} saving={change} onSubmit={() => change.mutate(() => post(`${path}/restore`))}>
          {more}
        </ModalForm>
      </Modal>
    );
  }
  if (step === 'remove') {
    return (
      <Modal key="removal" title={names.removeNamed(person.name)} description={names.removeLead} onClose={onClose}>
        <ModalForm
          submit={names.remove}
          look="danger"
          saving={change}
          onSubmit={() => change.mutate(() => remove(path))}
        />
      </Modal>
    );
  }
  return (
    <Modal title={person.name} description={realAddress(person) ?? names.noAddress} onClose={onClose}>
      <ModalForm
        submit={saveLabel}
        saving={change}
        onSubmit={(field) => change.mutate(() => patch(path, readRoleAndTeam(field)))}
      >
        <RoleAndTeam person={person} teams={teams} />
        {more}
      </ModalForm>
    </Modal>
  );
}
