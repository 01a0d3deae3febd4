import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Check, Fingerprint } from 'lucide-react';
import { useId, useState } from 'react';
import { Link } from 'react-router';
import type { Approval } from '../../server/protocol/desk.ts';
import { realAddress } from '../../server/protocol/people.ts';
import type { Verdict } from '../../server/protocol/requests.ts';
import { post } from '../client/api.ts';
import { refetch, useApprovals } from '../client/queries.ts';
import { Named } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Fact, Facts } from '../ui/facts.tsx';
import { Labelled, TextArea } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { Quote } from '../ui/text.tsx';
import { Ago } from '../ui/time.tsx';
import { useToast } from '../ui/toast.tsx';
import { useLocale } from '../words/locale.ts';
import { useApprovalWords } from './words.ts';

interface Decision {
  approval: Approval;
  verdict: Verdict['verdict'];
}

/** The card already shows these two, as a link and as a person. */
const SHOWN_ELSEWHERE = ['ticket_id', 'for_person'];

function useDecide(approval: Approval, onError?: (error: Error) => void) {
  const names = useApprovalWords();
  const queries = useQueryClient();
  const toast = useToast();
  return useMutation({
    mutationFn: (verdict: Verdict) => post(`/api/approvals/${approval.id}`, verdict),
    onSuccess: (_, { verdict }) => toast(names.decided[verdict](approval.ticket)),
    onError,
    onSettled: () => refetch(queries, '/api/approvals'),
  });
}

function Who({ name, email }: { name: string; email: string | null }) {
  return (
    <span className="flex flex-wrap gap-x-2">
      <Named name={name} /> <span className="text-muted">{realAddress({ email })}</span>
    </span>
  );
}

function ApprovalCard({ approval, onAsk }: { approval: Approval; onAsk: (decision: Decision) => void }) {
  const { words, term, value } = useLocale();
  const names = useApprovalWords();
  const titleId = useId();
  const decide = useDecide(approval, useToast());
  const values = Object.entries(approval.slots).filter(([name]) => !SHOWN_ELSEWHERE.includes(name));
  const approve = () =>
    approval.needsIdentityCheck ? onAsk({ approval, verdict: 'approve' }) : decide.mutate({ verdict: 'approve' });

  return (
    <article aria-labelledby={titleId} className="card animate-rise">
      <div className="grid grid-cols-1 gap-3.5 p-4 md:p-5">
        <div>
          <p className="mb-1 flex justify-between text-muted text-sm">
            <Link to={`/tickets/${approval.ticket}`} className="link">
              {approval.ticket}
            </Link>
            <Ago at={approval.createdAt} className="text-xs" />
          </p>
          <h2 id={titleId} className="wrap-anywhere font-semibold text-lg">
            {approval.summary}
          </h2>
        </div>
        {approval.quote && <Quote>{approval.quote}</Quote>}
        <Facts>
          <Fact label={names.askedBy}>
            <Who {...approval.requester} />
          </Fact>
          {approval.forPerson && (
            <Fact label={words.ticket.forPerson}>
              <Who {...approval.forPerson} />
            </Fact>
          )}
          {values.map(([name, slot]) => (
            <Fact key={name} label={term(name)}>
              {value(slot)}
            </Fact>
          ))}
        </Facts>
      </div>
      <div className="flex flex-wrap items-center gap-2 border-t px-4 py-3 md:px-5">
        {approval.needsIdentityCheck && (
          <Badge tone="warn" icon={Fingerprint}>
            {names.identityNeeded}
          </Badge>
        )}
        <Button className="ml-auto" disabled={decide.isPending} onClick={() => onAsk({ approval, verdict: 'reject' })}>
          {names.reject}
        </Button>
        <Button look="primary" icon={Check} busy={decide.isPending} onClick={approve}>
          {names.approve}
        </Button>
      </div>
    </article>
  );
}

/** Asks for the reason of a refusal, or for how the asker's identity was checked. */
function ReasonDialog({ approval, verdict, onClose }: Decision & { onClose: () => void }) {
  const names = useApprovalWords();
  const decide = useDecide(approval);
  const { title, label, hint } = names.asking[verdict];
  return (
    <Modal title={title} description={approval.summary} onClose={onClose}>
      <ModalForm
        submit={names[verdict]}
        look={verdict === 'reject' ? 'danger' : 'primary'}
        saving={decide}
        onSubmit={(field) => decide.mutate({ verdict, reason: field('reason').trim() }, { onSuccess: onClose })}
      >
        <Labelled label={label} hint={hint}>
          {(control) => <TextArea {...control} name="reason" className="control max-h-60 min-h-20" />}
        </Labelled>
      </ModalForm>
    </Modal>
  );
}

/** Requests to decide. Keep it on the page when there are none, as its dialog outlives their cards. */
export function ApprovalCards({ approvals }: { approvals: Approval[] }) {
  // A dialog whose request another handler decides stays open, and can say who was first.
  const [asking, setAsking] = useState<Decision | null>(null);
  return (
    <>
      {approvals.map((approval) => (
        <ApprovalCard key={approval.id} approval={approval} onAsk={setAsking} />
      ))}
      {asking && <ReasonDialog {...asking} onClose={() => setAsking(null)} />}
    </>
  );
}

export function TicketApprovals({ ticket }: { ticket: string }) {
  const approvals = useApprovals().data?.approvals ?? [];
  return <ApprovalCards approvals={approvals.filter((approval) => approval.ticket === ticket)} />;
}
