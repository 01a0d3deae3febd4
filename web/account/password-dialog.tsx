import type { PasswordChange } from '../../server/protocol/sign-in-requests.ts';
import { post } from '../client/api.ts';
import { useChange } from '../client/change.ts';
import { Input, Labelled } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { useToast } from '../ui/toast.tsx';
import { useLocale } from '../words/locale.ts';
import { tokensPath } from './token-dialogs.tsx';
import { useAccountWords } from './words.ts';

export const passwordPath = '/api/me/password';

export function PasswordDialog({ onClose }: { onClose: () => void }) {
  const { words } = useLocale();
  const names = useAccountWords().password;
  const toast = useToast();
  const change = useChange([tokensPath], (body: PasswordChange) => post(passwordPath, body), {
    onDone() {
      toast(names.changed);
      onClose();
    },
  });
  return (
    <Modal title={names.change} description={names.lead} onClose={onClose}>
      <ModalForm
        submit={names.change}
        saving={change}
        onSubmit={(field) => change.mutate({ current: field('current'), password: field('password') })}
      >
        <Labelled label={names.current}>
          {(control) => <Input {...control} name="current" type="password" autoComplete="current-password" />}
        </Labelled>
        <Labelled label={names.next} hint={words.join.passwordHint}>
          {(control) => (
            <Input {...control} name="password" type="password" minLength={10} autoComplete="new-password" />
          )}
        </Labelled>
      </ModalForm>
    </Modal>
  );
}
