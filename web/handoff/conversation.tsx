import { ArrowLeft, CornerUpLeft, Headset, TicketPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Handoff } from '../../server/protocol/handoffs.ts';
import { realAddress } from '../../server/protocol/people.ts';
import { usePerson } from '../client/session.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { type Draft, useDraft } from '../ui/draft.ts';
import { Loaded } from '../ui/states.tsx';
import { Quote } from '../ui/text.tsx';
import { useToast } from '../ui/toast.tsx';
import { isHeldBy, useHandoff, useHandoffCall } from './queries.ts';
import { ReplyBox } from './reply-box.tsx';
import { TicketDialog } from './ticket-dialog.tsx';
import { Transcript } from './transcript.tsx';
import { useHandoffWords } from './words.ts';

function Actions({ handoff, draft }: { handoff: Handoff; draft: Draft }) {
  const names = useHandoffWords();
  const toast = useToast();
  const [filing, setFiling] = useState(false);
  const handBack = useHandoffCall(`/api/handoffs/${handoff.id}/hand-back`);
  // A search for a saved reply is nothing to send.
  const text = draft.text.trim().replace(/^[/／、]\S*$/, '') || undefined;
  return (
    <>
      {!handoff.ticket && (
        <Button icon={TicketPlus} onClick={() => setFiling(true)}>
          {names.ticket.file}
        </Button>
      )}
      <Button
        icon={CornerUpLeft}
        busy={handBack.isPending}
        onClick={() => handBack.mutateAsync({ text }).then(draft.clear, toast)}
      >
        {text ? names.sendAndHandBack : names.handBack}
      </Button>
      {filing && <TicketDialog handoff={handoff} onClose={() => setFiling(false)} />}
    </>
  );
}

/** Stands where the reply box would, for anyone who has not joined. */
function Standing({ handoff, draft }: { handoff: Handoff; draft: Draft }) {
  const names = useHandoffWords();
  const toast = useToast();
  const join = useHandoffCall(`/api/handoffs/${handoff.id}/join`);
  const { person, handler, ending } = handoff;
  const bar = (words: string, action?: ReactNode) => (
    <div className="grid grid-cols-1 gap-2 rounded-xl bg-wash px-4 py-3">
      <div className="flex items-center justify-between gap-3">
        <p role="status" className="text-muted">
          {words}
        </p>
        {action}
      </div>
      {draft.text && <Quote label={names.unsent}>{draft.text}</Quote>}
    </div>
  );
  if (ending) return bar(names.endings[ending](person.name));
  if (handler) return bar(names.taken(handler.name));
  return bar(
    names.joinHint,
    <Button
      look="primary"
      icon={Headset}
      className="shrink-0"
      busy={join.isPending}
      onClick={() => join.mutateAsync({}).catch(toast)}
    >
      {names.join}
    </Button>,
  );
}

function Pane({ handoff }: { handoff: Handoff }) {
  const names = useHandoffWords();
  const me = usePerson();
  const draft = useDraft(`handoff.${handoff.id}`);
  const { person, reason, status, ticket } = handoff;
  const isMine = status === 'talking' && isHeldBy(handoff, me);
  return (
    <article aria-label={person.name} className="flex min-h-0 flex-1 flex-col">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 border-b px-4 py-2.5 md:px-6">
        <Link to="/handoffs" aria-label={names.back} className={classes(buttonClass('quiet'), '-mx-2 lg:hidden')}>
          <ArrowLeft />
        </Link>
        <Avatar name={person.name} size="large" />
        <div className="min-w-0 flex-1 basis-40">
          <h2 className="truncate font-semibold">{person.name}</h2>
          <p className="truncate text-muted text-sm">{[realAddress(person), reason].filter(Boolean).join(' · ')}</p>
        </div>
        <div className="flex items-center gap-2 empty:hidden">
          {ticket && (
            <Link to={`/tickets/${ticket}`} className="link mr-1">
              {ticket}
            </Link>
          )}
          {isMine && <Actions handoff={handoff} draft={draft} />}
        </div>
      </div>
      <Transcript handoff={handoff} />
      <div className="mx-auto w-full max-w-3xl px-3 pb-3 md:px-6 md:pb-5">
        {isMine ? <ReplyBox handoff={handoff} draft={draft} /> : <Standing handoff={handoff} draft={draft} />}
      </div>
    </article>
  );
}

export function Conversation({ id }: { id: string }) {
  return <Loaded query={useHandoff(id)}>{({ handoff }) => <Pane handoff={handoff} />}</Loaded>;
}
