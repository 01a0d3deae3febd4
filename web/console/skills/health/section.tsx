import { lazy, Suspense, useState } from 'react';
import { Link } from 'react-router';
import { type HealthDetail, healthSpans } from '../../../../server/protocol/health.ts';
import { post } from '../../../client/api.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { Segments } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { useToast } from '../../../ui/toast.tsx';
import { useLocale } from '../../../words/locale.ts';
import { pathOf, useSkillChange } from '../parts.tsx';
import { type FigureName, figureNames, useFigureText, useHealth, usualSpan } from './figures.ts';
import { HealthBadges } from './in-list.tsx';
import { useHealthWords } from './words.ts';

const Chart = lazy(() => import('./chart.tsx'));

const rowClass = 'flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3 text-sm';

function Suggestion({ name, calls, days }: { name: string; calls: number; days: number }) {
  const words = useHealthWords().rare;
  const toast = useToast();
  const change = useSkillChange(() => post(`${pathOf({ name })}/manual`).then(() => toast(words.done)));
  return (
    <div className={rowClass}>
      <HealthBadges rarelyUsed={{ calls, days }} />
      <p className="wrap-anywhere flex-1 basis-64">{words.lead(calls, days, name)}</p>
      <Button busy={change.isPending} onClick={() => change.mutate()}>
        {words.act}
      </Button>
    </div>
  );
}

function Probe({ probe }: Required<Pick<HealthDetail, 'probe'>>) {
  const words = useHealthWords().probe;
  const { format } = useLocale();
  return (
    <div className={rowClass}>
      <HealthBadges probe={probe} />
      <span className="text-muted">{words.since(format.moment(probe.since))}</span>
      {probe.error && <p className="typed w-full text-danger-ink">{probe.error}</p>}
    </div>
  );
}

/** Every figure at a glance, and the chosen one over time. */
function Figures({ figures, series }: HealthDetail) {
  const words = useHealthWords();
  const textOf = useFigureText();
  const [chosen, choose] = useState<FigureName>('calls');
  const { title, meaning } = words.figures[chosen];
  return (
    <>
      <div className="grid grid-cols-2 gap-1 p-2 sm:grid-cols-5">
        {figureNames.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === chosen}
            onClick={() => choose(name)}
            className="rounded-lg p-2 text-left hover:bg-wash aria-pressed:bg-accent-soft"
          >
            <span className="block text-muted text-xs">{words.figures[name].title}</span>{' '}
            <b className="font-semibold text-xl tracking-tight">{textOf(name, figures[name])}</b>
          </button>
        ))}
      </div>
      <div className="p-4">
        <h3 className="font-medium text-sm">{title}</h3>
        <p className="text-muted text-xs">
          {meaning}
          {chosen === 'latency' && ` · ${words.slow(textOf(chosen, figures.slowLatency))}`}
        </p>
        <div className="mt-2 h-44">
          {figures[chosen] === null ? (
            <p className="grid h-full place-items-center rounded-lg bg-wash text-muted text-sm">{words.nothing}</p>
          ) : (
            <Suspense fallback={<div className="h-full animate-pulse rounded-lg bg-wash" />}>
              <Chart series={series} name={chosen} />
            </Suspense>
          )}
        </div>
      </div>
    </>
  );
}

export function HealthSection({ name }: { name: string }) {
  const words = useHealthWords();
  const { format } = useLocale();
  const [days, setDays] = useState(usualSpan);
  const query = useHealth<HealthDetail>(days, name);
  const countedAt = query.data?.countedAt;
  const spans = healthSpans.map((span) => ({ value: String(span), label: words.days(span) }));
  const tools = <Segments label={words.period} options={spans} value={String(days)} onChange={(to) => setDays(+to)} />;
  return (
    <Section title={words.title} lead={countedAt ? words.counted(format.moment(countedAt)) : ''} tools={tools}>
      <Loaded query={query}>
        {(health) => (
          <>
            {health.rarelyUsed && <Suggestion name={name} {...health.rarelyUsed} />}
            {health.probe && <Probe probe={health.probe} />}
            {health.figures.calls > 0 ? <Figures {...health} /> : <p className={rowClass}>{words.unused}</p>}
            <div className={rowClass}>
              <Link to={`/console/traces?skill=${name}`} className={buttonClass()}>
                {words.traces}
              </Link>
            </div>
          </>
        )}
      </Loaded>
    </Section>
  );
}
