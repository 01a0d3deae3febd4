import type { Views } from '../../../server/protocol/chat.ts';
import type { Report } from '../../../server/protocol/reports.ts';
import { priorityLabels } from '../../../server/protocol/tickets.ts';
import { useLocale } from '../../words/locale.ts';

const MOST_BARS = 31;

const share = (count: number, most: number) => `${(100 * count) / Math.max(most, 1)}%`;

/** Joins neighbouring days, so that a long period still fits the card. */
function toBars(days: Report['byDay']): Report['byDay'] {
  const span = Math.ceil(days.length / MOST_BARS);
  const bars: Report['byDay'] = [];
  for (const [place, day] of days.entries()) {
    const bar = bars[Math.floor(place / span)];
    if (!bar) bars.push({ ...day });
    else Object.assign(bar, { raised: bar.raised + day.raised, solved: bar.solved + day.solved });
  }
  return bars;
}

function Figure({ label, value, note }: { label: string; value: string; note?: string }) {
  return (
    <div>
      <dt className="text-muted text-xs">{label}</dt>
      <dd className="mt-0.5 font-semibold text-xl tabular-nums tracking-tight">{value}</dd>
      {note && <dd className="text-muted text-xs">{note}</dd>}
    </div>
  );
}

function Days({ days }: { days: Report['byDay'] }) {
  const { words, format } = useLocale();
  const names = words.views.report;
  const [first, last] = [days[0], days.at(-1)];
  const bars = toBars(days);
  const most = Math.max(...bars.flatMap(({ raised, solved }) => [raised, solved]));
  if (!first || !last || first === last || most === 0) return null;
  return (
    <div role="img" aria-label={names.byDay} className="p-4">
      <div className="flex h-20 gap-1 border-b">
        {bars.map(({ day, raised, solved }) => (
          <div
            key={day}
            title={`${format.calendarDay(day)} · ${names.raised} ${raised} · ${names.solved} ${solved}`}
            className="flex flex-1 items-end justify-center gap-px *:max-w-4 *:flex-1 *:rounded-t-xs"
          >
            <span className="bg-accent" style={{ height: share(raised, most) }} />
            <span className="bg-accent/35" style={{ height: share(solved, most) }} />
          </div>
        ))}
      </div>
      <p className="mt-2 flex items-center gap-1.5 text-muted text-xs">
        <span className="mr-auto">{format.calendarDay(first.day)}</span>
        <span className="size-2 rounded-xs bg-accent" /> {names.raised}
        <span className="ml-2 size-2 rounded-xs bg-accent/35" /> {names.solved}
        <span className="ml-auto">{format.calendarDay(last.day)}</span>
      </p>
    </div>
  );
}

function Breakdown({ title, rows }: { title: string; rows: { name: string; count: number }[] }) {
  const most = Math.max(...rows.map(({ count }) => count));
  return (
    <div>
      <p className="mb-1.5 text-muted text-xs">{title}</p>
      <ul className="grid gap-1 text-sm">
        {rows.map(({ name, count }) => (
          <li key={name} className="grid grid-cols-[5rem_1fr_2rem] items-center gap-2">
            <span className="truncate">{name}</span>
            <span className="h-1.5 rounded-full bg-accent/70" style={{ width: share(count, most) }} />
            <span className="text-right text-muted tabular-nums">{count}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function ReportCard({ report }: Views['report']) {
  const { words, format, term, label } = useLocale();
  const names = words.views.report;
  const { raised, solved, open, previous, slaMetPercent, medianMinutesToSolve } = report;
  const categories = report.byCategory.map(({ category, count }) => ({
    name: category ? term(category) : words.ticket.general,
    count,
  }));
  const priorities = report.byPriority.map(({ priority, count }) => ({ name: label(priorityLabels[priority]), count }));

  return (
    <div className="card divide-y">
      <dl className="flex flex-wrap gap-x-7 gap-y-3 p-4">
        <Figure
          label={names.raised}
          value={format.number(raised)}
          note={names.before(format.number(previous.raised))}
        />
        <Figure
          label={names.solved}
          value={format.number(solved)}
          note={names.before(format.number(previous.solved))}
        />
        <Figure label={names.open} value={format.number(open)} />
        {slaMetPercent !== null && <Figure label={names.slaMet} value={`${format.number(slaMetPercent)}%`} />}
        {medianMinutesToSolve !== null && <Figure label={names.median} value={format.duration(medianMinutesToSolve)} />}
      </dl>
      <Days days={report.byDay} />
      {raised > 0 && (
        <div className="grid gap-x-8 gap-y-4 p-4 sm:grid-cols-2">
          <Breakdown title={names.byCategory} rows={categories} />
          <Breakdown title={names.byPriority} rows={priorities} />
        </div>
      )}
    </div>
  );
}
