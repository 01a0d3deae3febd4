import { Bell, BellOff, Check, Link2 } from 'lucide-react';
import { useId } from 'react';
import type { Outage } from '../../server/protocol/outages.ts';
import { post } from '../client/api.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Text } from '../ui/text.tsx';
import { Ago, Time } from '../ui/time.tsx';
import { useToast } from '../ui/toast.tsx';
import { stateTones, useBoardChange } from './board.ts';
import { useWords } from './words.ts';

export type OutageAct = 'update' | 'resolve' | 'tickets';

interface CardProps {
  outage: Outage;
  onAct: (act: OutageAct) => void;
}

function Update({ at, text }: Outage['updates'][number]) {
  return (
    <div>
      <p className="typed">{text}</p>
      <Ago at={at} className="text-muted text-xs" />
    </div>
  );
}

function HandlerActs({ outage, onAct }: CardProps) {
  const names = useWords().outages;
  const isMaintenance = outage.kind === 'maintenance';
  return (
    <>
      <p className="mr-auto text-muted text-sm max-sm:w-full">{names.reach(outage.people ?? 0)}</p>
      {!isMaintenance && (
        <Button icon={Link2} onClick={() => onAct('tickets')}>
          {names.tickets(outage.tickets.length)}
        </Button>
      )}
      <Button onClick={() => onAct('update')}>{names.update}</Button>
      <Button icon={Check} onClick={() => onAct('resolve')}>
        {isMaintenance ? names.end : names.resolve}
      </Button>
    </>
  );
}

function Follow({ id, following, tickets }: Outage) {
  const names = useWords().outages;
  const change = useBoardChange(() => post(`/api/outages/${id}/follow`, { following: !following }), useToast());
  if (tickets.length > 0)
    return <Text className="text-muted text-sm">{`${names.throughTicket} ${tickets.join(', ')}`}</Text>;
  return (
    <>
      <p role="status" className="flex-1 text-muted text-sm">
        {following && names.followed}
      </p>
      <Button icon={following ? BellOff : Bell} busy={change.isPending} onClick={() => change.mutate()}>
        {following ? names.unfollow : names.follow}
      </Button>
    </>
  );
}

export function OutageCard({ outage, onAct }: CardProps) {
  const names = useWords().outages;
  const person = usePerson();
  const titleId = useId();
  const [latest, ...earlier] = outage.updates;
  const isOver = outage.phase === 'resolved';
  const end = outage.resolvedAt ?? outage.endsAt;

  return (
    <article aria-labelledby={titleId} className="card">
      <div className="grid grid-cols-1 gap-3 p-4 md:px-5">
        <div>
          <div className="flex items-start justify-between gap-3">
            <h3 id={titleId} className="wrap-anywhere font-semibold text-lg">
              {outage.title}
            </h3>
            <Badge tone={isOver ? 'neutral' : stateTones[outage.kind]}>
              {isOver ? names.resolved : names.kinds[outage.kind]}
            </Badge>
          </div>
          <p className="text-muted text-sm">
            {outage.services.map((name) => `${name} · `)}
            <Time at={outage.startsAt} />
            {end && ' – '}
            {end && <Time at={end} />}
          </p>
        </div>
        {latest && <Update {...latest} />}
        {earlier.length > 0 && (
          <details>
            <summary className="w-fit rounded-sm text-muted text-sm hover:text-ink">
              {names.earlier(earlier.length)}
            </summary>
            <div className="mt-2 grid grid-cols-1 gap-2.5 border-edge border-l-2 pl-3">
              {earlier.map((update) => (
                <Update key={update.at + update.text} {...update} />
              ))}
            </div>
          </details>
        )}
      </div>
      {!isOver && (
        <div className="flex flex-wrap items-center gap-2 border-t px-4 py-3 md:px-5">
          {handlesTickets(person) ? <HandlerActs outage={outage} onAct={onAct} /> : <Follow {...outage} />}
        </div>
      )}
    </article>
  );
}
