import type { ShownRun, ShownStep } from '../../../server/protocol/console.ts';
import { Badge } from '../../ui/badge.tsx';
import { Fact, Facts } from '../../ui/facts.tsx';
import { Disclosure, Section } from '../../ui/section.tsx';
import { Problem } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { dotted } from '../dotted.ts';
import { OutcomeBadge, useDuration } from './parts.tsx';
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
  const summary = (
    <>
      <span className="wrap-anywhere min-w-0 flex-1 text-sm">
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
    </>
  );
  return (
    <Disclosure summary={summary}>
      <div className="grid gap-2 px-4 pb-4 text-sm">
        {error && <p className="typed text-danger-ink">{error}</p>}
        {permission?.fields && <Data label={words.fields} value={permission.fields} />}
        <Data label={words.args} value={step.args} />
        {outcome === 'ok' && <Data label={words.result} value={step.result} />}
      </div>
    </Disclosure>
  );
}

export function RunSection({ run }: { run: ShownRun }) {
  const words = useTraceWords();
  const { label } = useLocale();
  const duration = useDuration();
  const { title, name, version, outcome, slots, unanswered, validation = {}, steps, error } = run;
  const checks = (['input', 'output'] as const).map(
    (part) => validation[part] && words.validation[part][validation[part]],
  );
  return (
    <Section
      title={label(title)}
      lead={dotted(name, version, duration(run.milliseconds), ...checks)}
      tools={outcome && <OutcomeBadge outcome={outcome} />}
    >
      <Facts className="p-4 empty:hidden">
        {slots.map((slot) => (
          <Fact key={slot.name} label={label(slot.label)}>
            {slot.value} <span className="text-muted">· {words.sources[slot.source] ?? slot.source}</span>
          </Fact>
        ))}
        {unanswered.length > 0 && <Fact label={words.unanswered}>{unanswered.map(label).join(', ')}</Fact>}
      </Facts>
      {steps.map((step, place) => (
        <Step key={place} step={step} />
      ))}
      {error && <Problem error={error} className="m-4" />}
    </Section>
  );
}
