import { Link } from 'react-router';
import type { ShadowFigures, SkillDetail, VersionFigures } from '../../../server/protocol/skills.ts';
import { Nothing } from '../../ui/section.tsx';
import { Time } from '../../ui/time.tsx';
import { useLocale } from '../../words/locale.ts';
import { useSkillWords } from './words.ts';

const endings = ['succeeded', 'failed', 'refused', 'abandoned'] as const;
const shadowCounts = ['messages', 'agreed', 'gained', 'lost', 'failed'] as const;

const unused = { calls: 0, succeeded: 0, failed: 0, refused: 0, abandoned: 0, milliseconds: null };

interface TableProps {
  corner: string;
  columns: string[];
  rows: [label: string, cells: string[]][];
}

function Table({ corner, columns, rows }: TableProps) {
  return (
    <div className="px-4 py-3">
      <table className="w-full text-right text-sm tabular-nums">
        <thead>
          <tr>
            <td className="pb-1 text-left text-muted">{corner}</td>
            {columns.map((column) => (
              <th key={column} scope="col" className="w-1/4 whitespace-nowrap pb-1 pl-3 font-medium">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, cells]) => (
            <tr key={label}>
              <th scope="row" className="py-0.5 text-left font-normal">
                {label}
              </th>
              {columns.map((column, index) => (
                <td key={column}>{cells[index]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function VersionsTable({ since, versions }: { since: string; versions: VersionFigures[] }) {
  const words = useSkillWords().figures;
  const { format } = useLocale();
  const row = (label: string, cell: (figures: VersionFigures) => string): TableProps['rows'][number] => [
    label,
    versions.map(cell),
  ];
  const share = (count: number, calls: number) => (calls === 0 ? '–' : `${Math.round((100 * count) / calls)}%`);
  const rows = [
    row(words.calls, ({ calls }) => format.number(calls)),
    ...endings.map((ending) => row(words[ending], (figures) => share(figures[ending], figures.calls))),
    row(words.latency, ({ milliseconds }) =>
      milliseconds === null ? '–' : words.milliseconds(format.number(Math.ceil(milliseconds))),
    ),
  ];
  return (
    <Table corner={words.since(format.moment(since))} columns={versions.map(({ version }) => version)} rows={rows} />
  );
}

function ShadowTable({ version, figures }: { version: string; figures: ShadowFigures }) {
  const words = useSkillWords().shadow;
  const { format } = useLocale();
  const rows: TableProps['rows'] = shadowCounts.map((count) => [words[count], [format.number(figures[count])]]);
  return (
    <>
      <Table corner={words.title} columns={[version]} rows={rows} />
      {figures.differences.length > 0 && (
        <div className="px-4 py-3 text-sm">
          <h3 className="pb-1 text-muted">{words.differences}</h3>
          <ul>
            {figures.differences.map(({ traceId, at, how }) => (
              <li key={traceId} className="flex justify-between gap-3 py-0.5">
                <Link to={`/console/traces/${traceId}`} className="link">
                  {words[how]}
                </Link>
                <Time at={at} className="text-muted" />
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

/** The stable version, beside the one on trial or else the one before it. */
export function Figures({ skill: { stable, trial, rollback, figures } }: { skill: SkillDetail }) {
  const words = useSkillWords().figures;
  const canary = trial?.stage === 'shadow' ? undefined : trial?.version;
  const compared = (trial ? [stable, canary] : [rollback?.to, stable])
    .filter((version) => version !== undefined)
    .map((version) => figures.versions.find((each) => each.version === version) ?? { version, ...unused });
  return (
    <>
      {trial && figures.shadow && <ShadowTable version={trial.version} figures={figures.shadow} />}
      {compared.some(({ calls }) => calls > 0) ? (
        <VersionsTable since={figures.since} versions={compared} />
      ) : (
        <Nothing>{words.none}</Nothing>
      )}
    </>
  );
}
