import { ArrowDown, ArrowUp } from 'lucide-react';
import type { Compared } from '../../server/protocol/reports.ts';
import { type FigureName, useShow } from './show.ts';
import { useReportWords } from './words.ts';

/** More tickets raised or solved is neither good nor bad. */
const wanted: Partial<Record<FigureName, 'up' | 'down'>> = {
  backlog: 'down',
  minutesToRespond: 'down',
  minutesToSolve: 'down',
  responseMetPercent: 'up',
  slaMetPercent: 'up',
  rating: 'up',
};

const colours = { better: 'text-good-ink', worse: 'text-danger-ink', up: '', down: '' };

/** What a figure was in the period before, and which way it has gone since. */
export function Trend({ name, figures }: { name: FigureName; figures: Compared }) {
  const words = useReportWords();
  const show = useShow();
  const [now, before] = [figures.now[name], figures.before[name]];
  if (before === null) return null;

  const way = (now ?? 0) > before ? 'up' : 'down';
  const verdict = wanted[name] ? (wanted[name] === way ? 'better' : 'worse') : way;
  const Arrow = way === 'up' ? ArrowUp : ArrowDown;
  return (
    <span className="inline-flex items-center gap-0.5 whitespace-nowrap font-normal text-muted text-xs">
      {now !== null && now !== before && (
        <Arrow role="img" aria-label={words.trends[verdict]} className={`size-3.5 ${colours[verdict]}`} />
      )}
      {words.was(show.figure(name, before))}
    </span>
  );
}
