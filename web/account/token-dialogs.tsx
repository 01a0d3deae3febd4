import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ApiToken } from '../../server/protocol/sign-in.ts';
import type { NewApiToken } from '../../server/protocol/sign-in-requests.ts';
import { post, remove } from '../client/api.ts';
import { refetch } from '../client/queries.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { Input, Labelled, Select } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { useAccountWords } from './words.ts';

export const tokensPath = '/api/me/tokens';

export function NewTokenDialog({ onClose }: { onClose: () => void }) {
  const names = useAccountWords();
  const queries = useQueryClient();
  const create = useMutation({
    mutationFn: (body: NewApiToken) => post<{ token: string }>(tokensPath, body),
    onSuccess: () => refetch(queries, tokensPath),
  });
  const lifetimes = [30, 90, 365].map((days) => ({ value: String(days), label: names.inDays(days) }));
  const options = [...lifetimes, { value: 'never', label: names.never }];

  return (
    <Modal title={names.add} description={create.isSuccess ? create.variables.name : names.addLead} onClose={onClose}>
      {create.isSuccess ? (
        <CopyField label={names.token} hint={names.tokenHint} value={create.data.token} />
      ) : (
        <ModalForm
          submit={names.create}
          saving={create}
          onSubmit={(field) => create.mutate({ name: field('name'), days: Number(field('days')) || undefined })}
        >
          <Labelled label={names.name}>
            {(control) => <Input {...control} name="name" maxLength={200} autoComplete="off" />}
          </Labelled>
          <Labelled label={names.lifetime}>
            {(control) => <Select {...control} name="days" defaultValue="90" options={options} />}
          </Labelled>
        </ModalForm>
      )}
    </Modal>
  );
}

export function RevokeDialog({ token, onClose }: { token: ApiToken; onClose: () => void }) {
  const names = useAccountWords();
  const queries = useQueryClient();
  const revoke = useMutation({
    mutationFn: () => remove(`${tokensPath}/${token.id}`),
    onSuccess: () => refetch(queries, tokensPath).then(onClose),
  });
  return (
    <Modal title={names.revokeNamed(token.name)} description={names.revokeLead} onClose={onClose}>
      <ModalForm submit={names.revoke} look="danger" saving={revoke} onSubmit={() => revoke.mutate()}>
        {null}
      </ModalForm>
    </Modal>
  );
}
