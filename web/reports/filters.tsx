import { useSearchParams } from 'react-router';
import { type DeskReport, dimensions, type ReportQuery } from '../../server/protocol/reports.ts';
import { useSession } from '../client/session.ts';
import { Input, Select } from '../ui/fields.tsx';
import { periodOf, presets } from './periods.ts';
import { useShow } from './show.ts';
import { useReportWords } from './words.ts';

/** The filters live in the address, so a report can be bookmarked and shared. */
export function useReportFilters() {
  const [address, setAddress] = useSearchParams();
  const { timeZone } = useSession();
  const asked = address.get('period') ?? '28-days';
  const preset = presets.find((name) => name === asked);
  const query: ReportQuery = {
    period: preset ? periodOf(preset, new Date(), timeZone) : asked,
    ...Object.fromEntries(dimensions.flatMap((name) => (address.get(name) ? [[name, address.get(name)]] : []))),
  };

  /** An empty value drops its filter. */
  function change(name: string, value: string) {
    const merged = { ...Object.fromEntries(address), [name]: value };
    setAddress(Object.entries(merged).filter(([, each]) => each));
  }

  return { query, preset, split: address.get('by'), change };
}

function DayFields({ period, onChange }: { period: string; onChange: (period: string) => void }) {
  const words = useReportWords();
  const [first = '', last = ''] = period.split('~');
  const field = (label: string, day: string, periodWith: (day: string) => string) => (
    <Input
      type="date"
      aria-label={label}
      min="2000-01-01"
      max="2999-12-31"
      required
      // A date is not valid while its year is half typed, so the field is left alone while it has the focus.
      ref={(input) => {
        if (input && input !== document.activeElement) input.value = day;
      }}
      onChange={({ target }) => target.validity.valid && onChange(periodWith(target.value))}
      className="min-w-0 md:w-36"
    />
  );
  return (
    <>
      {field(words.firstDay, first, (day) => `${day}~${last}`)}
      {field(words.lastDay, last, (day) => `${first}~${day}`)}
    </>
  );
}

export function Filters({ report }: { report?: DeskReport }) {
  const words = useReportWords();
  const show = useShow();
  const { query, preset, change } = useReportFilters();
  return (
    <search className="grid grid-cols-2 gap-2 border-b px-4 py-3 md:flex md:flex-wrap md:px-6">
      <Select
        aria-label={words.period}
        value={preset ?? ''}
        options={[
          ...presets.map((value) => ({ value, label: words.presets[value] })),
          { value: '', label: words.custom },
        ]}
        onChange={({ target }) => change('period', target.value || query.period)}
        className={preset ? 'md:w-40' : 'col-span-2 md:w-40'}
      />
      {!preset && <DayFields period={query.period} onChange={(period) => change('period', period)} />}
      {dimensions.map((name) => {
        const values = new Set([...(report?.choices[name] ?? []), query[name] ?? []].flat());
        const options = [...values].map((value) => ({ value, label: show.choice(name, value, report) }));
        return (
          <Select
            key={name}
            aria-label={words.dimensions[name]}
            value={query[name] ?? ''}
            options={[{ value: '', label: words.all[name] }, ...options]}
            onChange={({ target }) => change(name, target.value)}
            className="md:w-40"
          />
        );
      })}
    </search>
  );
}
