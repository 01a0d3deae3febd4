import { Info } from 'lucide-react';
import type { ImportField, ImportPreview, ImportReport } from '../../../server/protocol/imports.ts';
import { classes } from '../../ui/classes.ts';
import { useLocale } from '../../words/locale.ts';
import { useImportWords } from './words.ts';

const counted = ['added', 'updated', 'unchanged', 'leftOut'] as const;

export function Counts({ report }: { report: ImportReport }) {
  const { counts } = useImportWords().result;
  const { format } = useLocale();
  return (
    <dl className="flex flex-wrap gap-x-10 gap-y-3 p-4">
      {counted
        .filter((name) => name !== 'updated' || report.updated > 0)
        .map((name) => (
          <div key={name}>
            <dt className="text-muted text-sm">{counts[name]}</dt>
            <dd
              className={classes('font-semibold text-2xl', name === 'leftOut' && report[name] > 0 && 'text-danger-ink')}
            >
              {format.number(report[name])}
            </dd>
          </div>
        ))}
    </dl>
  );
}

export function Sample({ preview: { sample } }: { preview: ImportPreview }) {
  const { fields, result } = useImportWords();
  const shown = (Object.keys(sample[0] ?? {}) as ImportField[]).filter((field) => sample.some((row) => row[field]));
  if (sample.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section tabIndex={0} aria-label={result.sample} className="overflow-x-auto px-2 py-2 -outline-offset-2">
      <table className="w-full text-left text-sm [&_:is(th,td)]:px-2 [&_:is(th,td)]:py-1">
        <thead className="whitespace-nowrap text-muted">
          <tr>
            {shown.map((field) => (
              <th key={field} className="font-normal">
                {fields[field]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sample.map((row, index) => (
            <tr key={index}>
              {shown.map((field) => (
                <td key={field} className="max-w-48 truncate">
                  {row[field]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Findings({ report: { remarks, problems, leftOut } }: { report: ImportReport }) {
  const words = useImportWords().result;
  const { format } = useLocale();
  return (
    <>
      {remarks.length > 0 && (
        <ul className="grid gap-2 p-4 text-sm">
          {remarks.map((remark) => (
            <li key={remark} className="flex gap-2">
              <Info className="mt-0.5 text-warn-ink" />
              <span className="typed">{remark}</span>
            </li>
          ))}
        </ul>
      )}
      {leftOut > 0 && (
        <section
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          aria-label={words.problems}
          className="max-h-64 overflow-y-auto p-4 text-sm -outline-offset-2"
        >
          <ul className="grid gap-1.5">
            {problems.map(({ row, message }) => (
              <li key={row} className="flex gap-3">
                <span className="min-w-16 shrink-0 font-medium text-danger-ink tabular-nums">{words.row(row)}</span>
                <span className="typed">{message}</span>
              </li>
            ))}
          </ul>
          {leftOut > problems.length && (
            <p className="mt-2 text-muted">{words.more(format.number(leftOut - problems.length))}</p>
          )}
        </section>
      )}
    </>
  );
}
