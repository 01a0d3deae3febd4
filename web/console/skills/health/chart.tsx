import { Area, Bar, CartesianGrid, ComposedChart, Tooltip, XAxis, YAxis } from 'recharts';
import type { HealthDetail } from '../../../../server/protocol/health.ts';
import { accent, area, axis, line, still } from '../../../reports/chart-look.ts';
import { useLocale } from '../../../words/locale.ts';
import { type FigureName, isShare, useFigureText } from './figures.ts';
import { useHealthWords } from './words.ts';

type Point = HealthDetail['series'][number];

export default function Chart({ series, name }: { series: Point[]; name: FigureName }) {
  const words = useHealthWords();
  const { format } = useLocale();
  const textOf = useFigureText();
  const read = ({ figures }: Point) => figures[name];
  const reading = (point: Point) => (
    <p role="status" className="card whitespace-nowrap px-3 py-2 text-sm shadow-float">
      <span className="mr-2 text-muted">{format.calendarDay(point.day)}</span>
      <b className="font-semibold">{textOf(name, read(point))}</b>
    </p>
  );
  return (
    <ComposedChart
      responsive
      className="size-full"
      data={series}
      margin={{ top: 8, right: 6, bottom: 0, left: 0 }}
      aria-label={words.chart(words.figures[name].title)}
    >
      <CartesianGrid vertical={false} stroke={line} />
      <XAxis {...axis} dataKey="day" minTickGap={36} height={24} tickFormatter={format.calendarDay} />
      <YAxis
        {...axis}
        {...(isShare(name) ? { ticks: [0, 0.5, 1], domain: [0, 1] } : { tickCount: 3, allowDecimals: false })}
        width="auto"
        tickFormatter={(value: number) => (isShare(name) ? textOf(name, value) : format.number(value))}
      />
      <Tooltip
        {...still}
        cursor={{ stroke: 'var(--color-edge)' }}
        content={({ payload }) => payload[0] && reading(payload[0].payload)}
      />
      {name === 'calls' ? (
        <Bar {...still} dataKey={read} fill={accent} radius={2} maxBarSize={18} />
      ) : (
        <Area {...area} dataKey={read} />
      )}
    </ComposedChart>
  );
}
