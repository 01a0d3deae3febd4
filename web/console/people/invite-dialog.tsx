import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { BulkResult, SignInMethods } from '../../../server/protocol/sign-in.ts';
import type { BulkInvitation } from '../../../server/protocol/sign-in-requests.ts';
import { post } from '../../client/api.ts';
import { refetch } from '../../client/queries.ts';
import { Labelled, Segments, TextArea } from '../../ui/fields.tsx';
import { Modal, ModalForm } from '../../ui/modal.tsx';
import { useSettled } from '../../ui/settled.ts';
import { Problem } from '../../ui/states.tsx';
import { InviteResults, LeftOut } from './invite-results.tsx';
import { RoleAndTeam, readRoleAndTeam } from './role-and-team.tsx';
import { usePeopleWords } from './words.ts';

export const invitationsPath = '/api/people/invitations';

const send = (body: BulkInvitation) => post<BulkResult>(invitationsPath, body);

/** Says how the text was read, before anything is sent. */
function Addresses() {
  const names = usePeopleWords();
  const [typed, setTyped] = useState('');
  const text = useSettled(typed).trim();
  const { data, error } = useQuery({
    queryKey: ['addresses', text],
    queryFn: () => send({ text, by: 'preview' }),
    enabled: text !== '',
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const read = text ? data : undefined;
  const known = read?.invited.filter(({ hasAccount }) => hasAccount).length ?? 0;
  return (
    <>
      <Labelled
        label={names.addresses}
        hint={read ? names.found(read.invited.length - known, known) : names.addressesHint}
      >
        {(control) => (
          <TextArea
            {...control}
            name="text"
            className="control max-h-40 min-h-20 py-1.5"
            placeholder="Wen Li <wen@example.com>, ada@example.com"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            // Enter starts the next address, rather than mailing those so far.
            onKeyDown={(event) => event.key === 'Enter' && event.stopPropagation()}
          />
        )}
      </Labelled>
      <LeftOut skipped={read?.skipped ?? []} />
      <Problem error={error} />
    </>
  );
}

interface InviteProps {
  /** The ids of a selection. Without them, it asks for addresses. */
  people?: string[];
  teams: string[];
  methods: SignInMethods;
  onClose: () => void;
}

export function InviteDialog({ people, teams, methods, onClose }: InviteProps) {
  const names = usePeopleWords();
  const queries = useQueryClient();
  const [by, setBy] = useState<'mail' | 'links'>(methods.mail ? 'mail' : 'links');
  const invite = useMutation({ mutationFn: send, onSuccess: () => refetch(queries, invitationsPath) });
  const ways = (['mail', 'links'] as const).map((value) => ({ value, label: names.ways[value] }));
  const inviteLead = methods.passwords ? names.inviteLead : names.inviteLeadWithoutPasswords;
  const [title, lead] = people ? [names.resetTitle, names.resetLead] : [names.inviteTitle, inviteLead];

  function submit(field: (name: string) => string) {
    const { role, team, site } = readRoleAndTeam(field);
    invite.mutate(people ? { people, by } : { text: field('text'), role, site, team: team ?? undefined, by });
  }

  return (
    <Modal title={title} description={lead} onClose={onClose}>
      {invite.isSuccess ? (
        <InviteResults {...invite.data} />
      ) : (
        <ModalForm submit={names.submit[by]} saving={invite} onSubmit={submit}>
          {!people && <Addresses />}
          {!people && <RoleAndTeam teams={teams} />}
          {methods.mail && (
            <div>
              <Segments label={names.by} options={ways} value={by} onChange={setBy} />
            </div>
          )}
        </ModalForm>
      )}
    </Modal>
  );
}
