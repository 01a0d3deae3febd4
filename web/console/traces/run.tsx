import { ChevronRight } from 'lucide-react';
import type { ShownRun, ShownStep } from '../../../server/protocol/console.ts';
import { Badge } from '../../ui/badge.tsx';
import { Fact, Facts } from '../../ui/facts.tsx';
import { Problem } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { Section } from '../delivery/parts.tsx';
import { dotted, OutcomeBadge, useDuration } from './parts.tsx';
import { useTraceWords } from './words.ts';

function Data({ label, value }: { label: string; value: unknown }) {
  const words = useTraceWords().step;
  return (
    <div>
      <p className="text-muted">{label}</p>
      <pre className="wrap-anywhere whitespace-pre-wrap rounded-lg bg-wash p-2 font-mono text-xs">
        {value === undefined ? words.clipped : JSON.stringify(value, null, 2)}
      </pre>
    </div>
  );
}

function Step({ step }: { step: ShownStep }) {
  const words = useTraceWords().step;
  const duration = useDuration();
  const { phase, name, tool, permission, outcome, check, cached, attempts, error } = step;
  return (
    <details className="group text-sm">
      <summary className="row flex cursor-pointer list-none items-center gap-2 rounded-xl px-4 py-3 -outline-offset-2">
        <ChevronRight className="text-muted transition group-open:rotate-90" />
        <span className="wrap-anywhere min-w-0 flex-1">
          <span className="block font-medium">{dotted(`${words.phases[phase]} ${name}`, tool)}</span>
          <span className="text-muted">
            {dotted(
              permission && words.effects[permission.effect],
              check && words.checks[check],
              cached && words.cached,
              attempts > 1 && words.attempts(attempts),
              duration(step.milliseconds),
            )}
          </span>
        </span>
        <Badge tone={outcome === 'ok' ? 'neutral' : 'danger'}>{words.outcomes[outcome]}</Badge>
      </summary>
      <div className="grid gap-2 px-4 pb-4">
        {error && <p className="typed text-danger-ink">{error}</p>}
        {permission?.fields && <Data label={words.fields} value={permission.fields} />}
        <Data label={words.args} value={step.args} />
        {outcome === 'ok' && <Data label={words.result} value={step.result} />}
      </div>
    </details>
  );
}

export function RunSection({ run }: { run: ShownRun }) {
  const words = useTraceWords();
  const { label } = useLocale();
  const duration = useDuration();
  const { title, name, version, outcome, slots, unanswered, validation = {}, steps, error } = run;
  const checked = (['input', 'output'] as const).flatMap((part) =>
    validation[part] ? [[words.validation[part], words.validation[validation[part]]] as const] : [],
  );
  return (
    <Section
      title={label(title)}
      lead={dotted(name, version, duration(run.milliseconds))}
      tools={outcome && <OutcomeBadge outcome={outcome} />}
    >
      <Facts className="p-4 empty:hidden">
        {slots.map((slot) => (
          <Fact key={slot.name} label={label(slot.label)}>
            {slot.value} <span className="text-muted">· {words.sources[slot.source] ?? slot.source}</span>
          </Fact>
        ))}
        {unanswered.length > 0 && <Fact label={words.unanswered}>{unanswered.map(label).join(', ')}</Fact>}
        {checked.map(([part, verdict]) => (
          <Fact key={part} label={part}>
            {verdict}
          </Fact>
        ))}
      </Facts>
      {steps.map((step, place) => (
        <Step key={place} step={step} />
      ))}
      {error && <Problem error={error} className="m-4" />}
    </Section>
  );
}
