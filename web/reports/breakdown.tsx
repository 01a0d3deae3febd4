import { type DeskReport, figureLabels, figureNames } from '../../server/protocol/reports.ts';
import { Segments } from '../ui/fields.tsx';
import { useLocale } from '../words/locale.ts';
import { useReportFilters } from './filters.tsx';
import { useShow } from './show.ts';
import { Trend } from './trend.tsx';
import { useReportWords } from './words.ts';

const splits = ['category', 'team', 'site', 'time'] as const;
const columns = figureNames.filter((name) => name !== 'ratings');

/** Every figure as a table. Split by time, it is also the charts in words. */
export function Breakdown({ report }: { report: DeskReport }) {
  const { label } = useLocale();
  const words = useReportWords();
  const show = useShow();
  const filters = useReportFilters();
  const split = splits.find((name) => name === filters.split) ?? 'category';
  const names = { ...words.dimensions, time: words.steps[report.step] };
  const rows =
    split === 'time'
      ? report.series.map((row) => ({ ...row, key: row.period, title: show.days(row.period, 'numeric') }))
      : report.by[split].map((row) => ({ ...row, key: row.value, title: show.choice(split, row.value, report) }));

  return (
    <div className="card col-span-full min-w-0 overflow-hidden">
      <div className="flex flex-wrap items-center justify-between gap-2 px-4 py-3">
        <h2 className="font-medium text-sm">{words.breakdown}</h2>
        <Segments
          label={words.splitBy}
          options={splits.map((value) => ({ value, label: names[value] }))}
          value={split}
          onChange={(value) => filters.change('by', value)}
        />
      </div>
      {rows.length === 0 ? (
        <p className="border-t p-6 text-center text-muted">{words.noTickets}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
        <section tabIndex={0} aria-label={words.breakdown} className="overflow-x-auto -outline-offset-2">
          <table className="w-full whitespace-nowrap text-right text-sm tabular-nums [&_tr>:first-child]:pl-4 [&_tr>:last-child]:pr-4">
            <thead className="text-muted text-xs">
              <tr className="border-t *:px-2.5 *:py-2 *:font-medium">
                <th scope="col" className="sticky left-0 bg-raised text-left">
                  {names[split]}
                </th>
                {columns.map((name) => (
                  <th key={name} scope="col" className="whitespace-normal">
                    {label(figureLabels[name])}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row.key} className="border-t align-top *:px-2.5 *:py-2">
                  <th scope="row" className="sticky left-0 max-w-48 truncate bg-raised text-left font-medium">
                    {row.title}
                  </th>
                  {columns.map((name) => (
                    <td key={name}>
                      <span className="grid justify-items-end">
                        {show.figure(name, row.now[name])}
                        <Trend name={name} figures={row} />
                      </span>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </div>
  );
}
