import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Timestamp } from '../../server/protocol/basics.ts';
import type { NewInvitation } from '../../server/protocol/requests.ts';
import { post } from '../client/api.ts';
import { Button } from '../ui/button.tsx';
import { Input, Labelled } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { useLocale } from '../words/locale.ts';
import { RoleAndTeam, readRoleAndTeam } from './role-and-team.tsx';
import { useSettingsWords } from './words.ts';

interface Invitation {
  link: string;
  expiresAt: Timestamp;
}

function InvitationLink({ name, link, expiresAt }: Invitation & { name: string }) {
  const { format } = useLocale();
  const names = useSettingsWords().people;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  function copy() {
    field.current?.select();
    // navigator.clipboard exists only on HTTPS and loopback.
    setCopied(document.execCommand('copy'));
  }

  return (
    <Labelled label={names.link} hint={names.linkHint(name, format.moment(expiresAt))}>
      {({ required, ...control }) => (
        <div className="flex gap-2">
          <Input {...control} ref={field} readOnly value={link} onFocus={({ target }) => target.select()} />
          <Button
            look="primary"
            icon={copied ? Check : Copy}
            className="shrink-0"
            aria-live="polite"
            autoFocus
            onClick={copy}
          >
            {copied ? names.copied : names.copy}
          </Button>
        </div>
      )}
    </Labelled>
  );
}

export function InviteDialog({ teams, onClose }: { teams: string[]; onClose: () => void }) {
  const { words } = useLocale();
  const names = useSettingsWords().people;
  const invite = useMutation({ mutationFn: (body: NewInvitation) => post<Invitation>('/api/invitations', body) });

  function submit(field: (name: string) => string) {
    const { role, team, site } = readRoleAndTeam(field);
    invite.mutate({ name: field('name').trim(), email: field('email'), role, site, team: team ?? undefined });
  }

  return (
    <Modal title={names.inviteTitle} description={names.inviteLead} onClose={onClose}>
      {invite.isSuccess ? (
        <InvitationLink name={invite.variables.name} {...invite.data} />
      ) : (
        <ModalForm submit={names.createLink} saving={invite} onSubmit={submit}>
          <Labelled label={words.signIn.name}>
            {(control) => <Input {...control} name="name" maxLength={200} autoComplete="off" />}
          </Labelled>
          <Labelled label={words.signIn.email}>
            {(control) => <Input {...control} name="email" type="email" autoComplete="off" />}
          </Labelled>
          <RoleAndTeam teams={teams} />
        </ModalForm>
      )}
    </Modal>
  );
}
