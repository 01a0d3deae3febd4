import type { SlaReading } from '../../server/protocol/tickets.ts';
import { useLocale } from '../words/locale.ts';
import { Badge, type Tone } from './badge.tsx';

const tones: Record<SlaReading['state'], Tone> = {
  running: 'good',
  paused: 'warn',
  overdue: 'danger',
  met: 'good',
  missed: 'danger',
  cancelled: 'neutral',
  merged: 'neutral',
};

interface SlaProps {
  sla: SlaReading;
  /** Words for the states that differ from those of the time to solve. */
  names?: Partial<Record<SlaReading['state'], string>>;
}

export function SlaBadge({ sla: { state }, names }: SlaProps) {
  const { words } = useLocale();
  return <Badge tone={tones[state]}>{names?.[state] ?? words.views.sla[state]}</Badge>;
}

/** How much of a target is used. Draws nothing once its clock has a result. */
export function SlaMeter({ sla: { state, minutesLeft, targetMinutes } }: SlaProps) {
  const { words, format } = useLocale();
  if (state !== 'running' && state !== 'paused' && state !== 'overdue') return null;
  const late = state === 'overdue' || minutesLeft < 0;
  const used = Math.min(1, 1 - minutesLeft / targetMinutes);
  return (
    <div className="mt-2 text-sm">
      <div aria-hidden className="mb-1.5 h-1.5 overflow-hidden rounded-full bg-wash">
        <div className={late ? 'h-full bg-danger' : 'h-full bg-accent'} style={{ width: `${used * 100}%` }} />
      </div>
      {(late ? words.views.over : words.views.left)(format.duration(minutesLeft))}
    </div>
  );
}
