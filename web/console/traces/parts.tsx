import type { TraceOutcome } from '../../../server/protocol/console.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { useLocale } from '../../words/locale.ts';
import { useSkillWords } from '../skills/words.ts';
import { useTraceWords } from './words.ts';

export const tracesPath = '/api/traces';

const tones: Record<TraceOutcome, Tone> = {
  succeeded: 'good',
  waiting: 'accent',
  refused: 'warn',
  failed: 'danger',
  abandoned: 'neutral',
  unsure: 'warn',
  no_skill: 'warn',
};

export function OutcomeBadge({ outcome }: { outcome: TraceOutcome }) {
  return <Badge tone={tones[outcome]}>{useTraceWords().outcomes[outcome]}</Badge>;
}

export function useDuration() {
  const { format } = useLocale();
  const { milliseconds } = useSkillWords().figures;
  return (time?: number) => (time === undefined ? undefined : milliseconds(format.number(Math.ceil(time))));
}
