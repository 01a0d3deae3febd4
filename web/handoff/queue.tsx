import { Link } from 'react-router';
import type { HandoffSummary } from '../../server/protocol/handoffs.ts';
import { usePerson } from '../client/session.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Ago } from '../ui/time.tsx';
import { alertPermission } from './alerts.ts';
import { isHeldBy, pageOf, usePresence } from './queries.ts';
import { useHandoffWords } from './words.ts';

const groups = ['mine', 'waiting', 'others'] as const;

function Row({ handoff, chosen }: { handoff: HandoffSummary; chosen: boolean }) {
  const names = useHandoffWords();
  const isMine = isHeldBy(handoff, usePerson());
  const { person, handler, reason, since, unansweredSince } = handoff;
  return (
    <Link
      to={pageOf(handoff)}
      aria-current={chosen || undefined}
      className="row flex items-center gap-3 rounded-lg px-2.5 py-2 aria-[current]:bg-wash"
    >
      <Avatar name={person.name} size="large" />
      <span className="min-w-0 flex-1">
        <span className="flex items-center justify-between gap-2">
          <span className="truncate font-medium">{person.name}</span>
          {isMine && unansweredSince ? (
            <Badge tone="warn">{names.yourTurn}</Badge>
          ) : (
            <Ago at={since} className="shrink-0 text-muted text-xs" />
          )}
        </span>
        <span className="block truncate text-muted text-sm">
          {handler && !isMine ? names.heldBy(handler.name) : (reason ?? person.email)}
        </span>
      </span>
    </Link>
  );
}

export function Queue({ handoffs, chosen }: { handoffs: HandoffSummary[]; chosen: string | null }) {
  const names = useHandoffWords();
  const me = usePerson();
  const groupOf = (handoff: HandoffSummary) =>
    handoff.status === 'waiting' ? 'waiting' : isHeldBy(handoff, me) ? 'mine' : 'others';
  return groups.map((group) => {
    const members = handoffs.filter((handoff) => groupOf(handoff) === group);
    return (
      members.length > 0 && (
        <section key={group} aria-label={names.groups[group]} className="px-2 pt-3">
          <h2 className="px-2.5 pb-1 font-medium text-muted text-xs">{names.groups[group]}</h2>
          <ul className="grid grid-cols-1 gap-0.5">
            {members.map((handoff) => (
              <li key={handoff.id}>
                <Row handoff={handoff} chosen={handoff.id === chosen} />
              </li>
            ))}
          </ul>
        </section>
      )
    );
  });
}

export function WhoIsAvailable() {
  const names = useHandoffWords();
  const { data } = usePresence();
  if (!data) return null;
  const { available, others } = data;
  const alone = available ? names.onlyYou : names.nobodyAvailable;
  return (
    <div className="mt-auto px-4.5 py-3 text-muted text-xs">
      <p>{others.length > 0 ? names.alsoAvailable(others.map(({ name }) => name)) : alone}</p>
      {available && alertPermission() === 'denied' && <p className="text-warn-ink">{names.alertsBlocked}</p>}
    </div>
  );
}
