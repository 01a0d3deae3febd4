import { Link, Route, Routes, useLocation } from 'react-router';
import { type TraceSummary, traceOutcomes } from '../../../server/protocol/console.ts';
import { Page } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { useLocale } from '../../words/locale.ts';
import { dotted } from '../dotted.ts';
import { ChoiceFilter, Filters, Results, TextFilter, useFilters } from '../search.tsx';
import { useSkills } from '../skills/parts.tsx';
import { OutcomeBadge, tracesPath, useDuration } from './parts.tsx';
import { TracePage } from './trace-page.tsx';
import { useTraceWords } from './words.ts';

function Row({ id, at, person, skills, outcomes, milliseconds }: TraceSummary) {
  const words = useTraceWords();
  const { label } = useLocale();
  const duration = useDuration();
  const { search } = useLocation();
  return (
    <Link
      to={`/console/traces/${id}`}
      state={{ search }}
      className="row flex items-center gap-3 rounded-xl px-4 py-3 -outline-offset-2"
    >
      <span className="min-w-0 flex-1">
        <span className="block truncate font-medium">
          {skills.map(({ title }) => label(title)).join(' → ') || words.noSkill}
        </span>
        <span className="block truncate text-muted text-sm">
          {dotted(person?.name ?? words.nobody, duration(milliseconds))}
        </span>
      </span>
      <span className="grid justify-items-end gap-1">
        {outcomes.map((outcome) => (
          <OutcomeBadge key={outcome} outcome={outcome} />
        ))}
        <Time at={at} className="whitespace-nowrap text-muted text-xs" />
      </span>
    </Link>
  );
}

function TraceList() {
  const words = useTraceWords();
  const { label } = useLocale();
  const { query } = useFilters();
  const skills = useSkills().map(({ name, title }) => ({ value: name, label: label(title) }));
  const outcomes = traceOutcomes.map((value) => ({ value, label: words.outcomes[value] }));
  return (
    <Page title={words.title}>
      <Filters>
        <div className="col-span-2 md:col-span-3">
          <TextFilter name="id" label={words.id} />
        </div>
        <div className="col-span-2 md:col-span-1">
          <ChoiceFilter name="skill" label={words.skill} any={words.anySkill} options={skills} />
        </div>
        <ChoiceFilter name="outcome" label={words.outcome} any={words.anyOutcome} options={outcomes} />
      </Filters>
      <Results<TraceSummary> key={query} path={tracesPath} query={query}>
        {(trace) => <Row {...trace} />}
      </Results>
    </Page>
  );
}

export default function TracesPage() {
  return (
    <Routes>
      <Route index element={<TraceList />} />
      <Route path=":id" element={<TracePage />} />
    </Routes>
  );
}
