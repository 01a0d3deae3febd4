import { useQuery } from '@tanstack/react-query';
import { Link, useLocation, useParams } from 'react-router';
import type { TraceDetail } from '../../../server/protocol/console.ts';
import { get } from '../../client/api.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Fact, Facts } from '../../ui/facts.tsx';
import { Page } from '../../ui/page.tsx';
import { Nothing, Section, Sections } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { dotted } from '../dotted.ts';
import { LabelButton } from '../drafts/label-button.tsx';
import { tracesPath, useDuration } from './parts.tsx';
import { ReplaySection } from './replay.tsx';
import { RunSection } from './run.tsx';
import { useTraceWords } from './words.ts';

function Said({ words: said, hasExpired, turn, routedTo }: TraceDetail) {
  const words = useTraceWords().said;
  return (
    <Section title={words.title} lead={words.lead}>
      {said ? (
        <Facts className="p-4">
          {said.message && <Fact label={words.person}>{said.message}</Fact>}
          {said.replies.length > 0 && <Fact label={words.assistant}>{said.replies.join('\n\n')}</Fact>}
        </Facts>
      ) : (
        <Nothing>{hasExpired ? words.expired : words.withheld}</Nothing>
      )}
      {said?.message && routedTo && (
        <div className="px-4 py-3">
          <LabelButton turn={turn} skills={routedTo} />
        </div>
      )}
    </Section>
  );
}

function Why({ why, candidates }: TraceDetail) {
  const words = useTraceWords().why;
  const { label } = useLocale();
  return (
    <Section title={words.title} lead={candidates.length > 0 ? words.lead : ''}>
      <p className="p-4">{why.map(label).join(' ')}</p>
      {candidates.length > 0 && (
        <ul className="grid gap-2 p-4 text-sm">
          {candidates.map(({ name, title, score }) => (
            <li key={name} className="grid grid-cols-[minmax(0,1fr)_30%_2.5rem] items-center gap-3">
              <span className="truncate">{label(title)}</span>
              <span className="h-1.5 overflow-hidden rounded-full bg-wash">
                <span className="block h-full rounded-full bg-accent-ink" style={{ width: `${100 * score}%` }} />
              </span>
              <span className="text-right tabular-nums">{Math.round(100 * score)}%</span>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

function ModelCalls({ modelCalls }: TraceDetail) {
  const words = useTraceWords().model;
  const { format } = useLocale();
  const duration = useDuration();
  return (
    <Section title={words.title} lead={words.lead}>
      {modelCalls.map(({ purpose, model, outcome, tokens, milliseconds }, place) => (
        <p key={place} className="wrap-anywhere px-4 py-3 text-sm">
          {dotted(model, purpose, words.outcomes[outcome], words.tokens(format.number(tokens)), duration(milliseconds))}
        </p>
      ))}
    </Section>
  );
}

export function TracePage() {
  const words = useTraceWords();
  const { format } = useLocale();
  const duration = useDuration();
  const { id = '' } = useParams();
  const search = useLocation().state?.search ?? '';
  // Every read is audited, so it is read once for each visit.
  const query = useQuery({
    queryKey: ['trace', id],
    queryFn: () => get<TraceDetail>(`${tracesPath}/${encodeURIComponent(id)}`),
    staleTime: 'static',
    gcTime: 0,
  });
  const person = query.data?.person?.email;
  const theirs = person && (
    <Link to={`/console/traces?${new URLSearchParams({ person })}`} className={buttonClass()}>
      {words.theirs}
    </Link>
  );
  return (
    <Page title={words.trace} parent={{ to: `/console/traces${search}`, title: words.title }} tools={theirs}>
      <Loaded query={query}>
        {(trace) => (
          <Sections>
            <header>
              <h1 className="font-semibold text-xl">{trace.person?.name ?? words.nobody}</h1>
              <p className="text-muted text-sm">{dotted(format.exact(trace.at), duration(trace.milliseconds))}</p>
              <p className="wrap-anywhere select-all font-mono text-muted text-xs">{trace.id}</p>
            </header>
            <Said {...trace} />
            {trace.why.length > 0 && <Why {...trace} />}
            {trace.modelCalls.length > 0 && <ModelCalls {...trace} />}
            {trace.runs.map((run, place) => (
              <RunSection key={place} run={run} />
            ))}
            {trace.isReplayable && <ReplaySection id={trace.id} />}
          </Sections>
        )}
      </Loaded>
    </Page>
  );
}
