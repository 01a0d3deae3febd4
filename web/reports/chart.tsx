import { Area, Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { type DeskReport, figureLabels } from '../../server/protocol/reports.ts';
import { useLocale } from '../words/locale.ts';
import { accent, area, axis, line, muted, second, still } from './chart-look.ts';
import { type FigureName, useShow } from './show.ts';
import { Trend } from './trend.tsx';
import { useReportWords } from './words.ts';

type Point = DeskReport['series'][number];

const ticks: Partial<Record<FigureName, number[]>> = {
  responseMetPercent: [0, 50, 100],
  slaMetPercent: [0, 50, 100],
  rating: [1, 3, 5],
};

function Reading({ point, names }: { point: Point; names: FigureName[] }) {
  const { label } = useLocale();
  const show = useShow();
  return (
    <div role="status" className="card px-3 py-2 text-sm shadow-float">
      <p className="text-muted text-xs">{show.days(point.period, 'numeric')}</p>
      {names.map((name) => (
        <p key={name} className="flex items-center gap-2 whitespace-nowrap">
          {names.length > 1 && label(figureLabels[name])}
          <b className="font-semibold">{show.figure(name, point.now[name])}</b>
          <Trend name={name} figures={point} />
        </p>
      ))}
    </div>
  );
}

export interface ChartProps {
  report: DeskReport;
  name: FigureName;
  beside?: FigureName;
}

/** One figure as a line, or two as bars. The dashes are the first figure in the period before. */
export default function Chart({ report: { series, step }, name, beside }: ChartProps) {
  const { label, format } = useLocale();
  const words = useReportWords();
  const show = useShow();
  const names = beside ? [name, beside] : [name];
  const inMonths = step === 'month' || step === 'quarter';

  // Long times are drawn in hours, so that the axis has round numbers.
  const inHours =
    name.startsWith('minutes') && series.some(({ now, before }) => Math.max(now[name] ?? 0, before[name] ?? 0) > 120);
  const scale = inHours ? 60 : 1;
  const read = (side: 'now' | 'before', figure: FigureName) => (point: Point) =>
    point[side][figure] && point[side][figure] / scale;
  const bar = { ...still, radius: 2, maxBarSize: 18 };

  return (
    <ComposedChart
      responsive
      className="size-full"
      data={series}
      barGap={1}
      margin={{ top: 8, right: 6, bottom: 0, left: 0 }}
      aria-label={words.chart(names.map((each) => label(figureLabels[each])).join(', '))}
    >
      <CartesianGrid vertical={false} stroke={line} />
      <XAxis
        {...axis}
        dataKey="period"
        minTickGap={36}
        height={24}
        tickFormatter={(period: string) => (inMonths ? period.slice(0, 7) : format.calendarDay(period.slice(0, 10)))}
      />
      <YAxis
        {...axis}
        width="auto"
        tickCount={4}
        allowDecimals={false}
        ticks={ticks[name]}
        domain={ticks[name] && [Math.min(...ticks[name]), Math.max(...ticks[name])]}
        tickFormatter={(value: number) =>
          name === 'rating' || value === 0 ? String(value) : show.figure(name, value * scale)
        }
      />
      <Tooltip
        {...still}
        cursor={{ stroke: 'var(--color-edge)' }}
        content={({ payload }) => payload[0] && <Reading point={payload[0].payload} names={names} />}
      />
      {beside && <Bar {...bar} dataKey={read('now', name)} fill={accent} />}
      {beside && <Bar {...bar} dataKey={read('now', beside)} fill={second} fillOpacity={0.55} />}
      <Line
        {...still}
        type="monotone"
        dataKey={read('before', name)}
        stroke={muted}
        strokeOpacity={0.7}
        strokeDasharray="3 3"
        dot={false}
        activeDot={false}
        connectNulls
      />
      {!beside && <Area {...area} dataKey={read('now', name)} />}
    </ComposedChart>
  );
}
