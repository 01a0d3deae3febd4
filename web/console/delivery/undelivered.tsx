import { CircleCheck, Mail, RotateCw, Webhook, X } from 'lucide-react';
import { Link } from 'react-router';
import type { DeliveryStatus, Undelivered } from '../../../server/protocol/delivery.ts';
import { post } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Section } from '../../ui/section.tsx';
import { Ago } from '../../ui/time.tsx';
import { useToast } from '../../ui/toast.tsx';
import { statusPath, useSetbackText } from './parts.tsx';
import { useDeliveryWords } from './words.ts';

/** Without an id, it acts on all of them. */
type Act = (action: 'retry' | 'dismiss', id?: string) => void;

function Row({ id, at, channel, to, subject, ticket, state, attempts, setback, act }: Undelivered & { act: Act }) {
  const words = useDeliveryWords().stuck;
  const explain = useSetbackText();
  const Icon = channel === 'email' ? Mail : Webhook;
  return (
    <li className="flex gap-3 py-3 pr-2 pl-4 max-sm:gap-2">
      <Icon role="img" aria-label={words.channels[channel]} className="mt-0.5 text-muted" />
      <div className="min-w-0 flex-1">
        <p className="flex items-center gap-2">
          {ticket ? (
            <Link to={`/tickets/${ticket}`} className="truncate rounded-sm font-medium hover:underline">
              {subject}
            </Link>
          ) : (
            <span className="truncate font-medium">{subject}</span>
          )}
          <Badge tone={state === 'failed' ? 'danger' : 'warn'}>{words.states[state]}</Badge>
        </p>
        <p className="wrap-anywhere text-muted text-sm">
          {to} · <Ago at={at} />
          {attempts > 0 && ` · ${words.tries(attempts)}`}
        </p>
        {setback && <p className="wrap-anywhere mt-0.5 text-sm">{explain(setback)}</p>}
      </div>
      <div className="flex items-start max-sm:flex-col">
        {setback && <IconButton icon={RotateCw} label={words.retry} onClick={() => act('retry', id)} />}
        <IconButton icon={X} label={words.dismiss} onClick={() => act('dismiss', id)} />
      </div>
    </li>
  );
}

export function UndeliveredSection({ queued, failed, undelivered }: DeliveryStatus) {
  const words = useDeliveryWords().stuck;
  const change = useChange([statusPath], ([action, id]: Parameters<Act>) => post(`${statusPath}/${action}`, { id }), {
    onError: useToast(),
  });
  const act: Act = (...values) => change.mutate(values);
  const unlisted = queued + failed - undelivered.length;
  return (
    <Section title={words.title} lead={words.lead}>
      {undelivered.length === 0 ? (
        <p className="flex items-center gap-3 p-4">
          <CircleCheck className="text-good-ink" />
          {words.none}
        </p>
      ) : (
        <>
          <div className="flex flex-wrap items-center gap-2 px-4 py-3">
            <p className="mr-auto font-medium max-sm:w-full">{words.counts(queued, failed)}</p>
            {failed > 0 && (
              <Button look="quiet" onClick={() => act('dismiss')}>
                {words.dismissAll}
              </Button>
            )}
            <Button icon={RotateCw} onClick={() => act('retry')}>
              {words.retryAll}
            </Button>
          </div>
          <ul className="divide-y">
            {undelivered.map((message) => (
              <Row key={message.id} {...message} act={act} />
            ))}
            {unlisted > 0 && <li className="p-3 text-center text-muted text-sm">{words.more(unlisted)}</li>}
          </ul>
        </>
      )}
    </Section>
  );
}
