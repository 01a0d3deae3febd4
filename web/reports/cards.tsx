import { lazy, Suspense } from 'react';
import { type DeskReport, figureLabels, outcomeLabels, outcomeNames } from '../../server/protocol/reports.ts';
import { classes } from '../ui/classes.ts';
import { useLocale } from '../words/locale.ts';
import type { ChartProps } from './chart.tsx';
import { useShow } from './show.ts';
import { Trend } from './trend.tsx';
import { useReportWords } from './words.ts';

const Chart = lazy(() => import('./chart.tsx'));

const card = 'card flex min-w-0 flex-col p-4';
const heading = 'flex items-center gap-1.5 font-medium text-sm';

function Headline({ report, name, swatch }: Omit<ChartProps, 'beside'> & { swatch?: string }) {
  const { label } = useLocale();
  const show = useShow();
  return (
    <div>
      <h2 className={heading}>
        {swatch && <span className={classes('size-2 rounded-xs', swatch)} />}
        {label(figureLabels[name])}
      </h2>
      <p className="mt-0.5 flex flex-wrap items-baseline gap-x-2">
        <b className="font-semibold text-2xl tracking-tight">{show.figure(name, report.now[name])}</b>
        <Trend name={name} figures={report} />
      </p>
    </div>
  );
}

export function FigureCard({ note, ...chart }: ChartProps & { note?: string }) {
  const { label } = useLocale();
  const words = useReportWords();
  const { report, name, beside } = chart;
  const isEmpty = report.now[name] === null && report.before[name] === null;
  return (
    <section aria-label={label(figureLabels[name])} className={classes(card, beside && '@xl:col-span-2')}>
      <div className="flex gap-8">
        <Headline report={report} name={name} swatch={beside && 'bg-accent-ink'} />
        {beside && <Headline report={report} name={beside} swatch="bg-good-ink/55" />}
      </div>
      {note && <p className="text-muted text-xs">{note}</p>}
      <div className="relative mt-3 min-h-36 flex-1">
        <div className="absolute inset-0">
          {isEmpty ? (
            <p className="grid h-full place-items-center rounded-lg bg-wash text-muted text-sm">
              {words.nothingToChart}
            </p>
          ) : (
            <Suspense fallback={<div className="h-full animate-pulse rounded-lg bg-wash" />}>
              <Chart {...chart} />
            </Suspense>
          )}
        </div>
      </div>
    </section>
  );
}

/** Each ending has a bar of its own: none is added to another to make the assistant look better. */
export function ConversationsCard({ now, before }: DeskReport['conversations']) {
  const { label, format } = useLocale();
  const words = useReportWords();
  const total = outcomeNames.reduce((sum, name) => sum + now[name], 0);
  return (
    <section aria-label={words.conversations} className={classes(card, '@xl:@max-4xl:col-span-2')}>
      <h2 className={heading}>{words.conversations}</h2>
      <p className="text-muted text-xs">{words.conversationsNote}</p>
      <ul className="mt-3 flex flex-1 flex-col justify-between gap-2.5 text-sm">
        {outcomeNames.map((name) => (
          <li key={name}>
            <p className="flex items-baseline gap-2">
              <span className="mr-auto">{label(outcomeLabels[name])}</span>
              <b className="font-semibold">{format.number(now[name])}</b>
              <span className="whitespace-nowrap text-muted text-xs">{words.was(format.number(before[name]))}</span>
            </p>
            <div className="mt-1 h-1 overflow-hidden rounded-full bg-wash">
              <div
                className="h-full rounded-full bg-accent-ink"
                style={{ width: `${(100 * now[name]) / (total || 1)}%` }}
              />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
