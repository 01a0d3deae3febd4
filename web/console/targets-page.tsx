import type { SettingsEdit } from '../../server/protocol/requests.ts';
import type { DeskSettings } from '../../server/protocol/settings.ts';
import { type Priority, priorities, type SlaClock, slaClocks } from '../../server/protocol/tickets.ts';
import { patch } from '../client/api.ts';
import { useDeskSettings } from '../client/queries.ts';
import { Button } from '../ui/button.tsx';
import { Input, Select } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Page } from '../ui/page.tsx';
import { columnClass, Section } from '../ui/section.tsx';
import { Loaded, Problem } from '../ui/states.tsx';
import { PriorityMark } from '../ui/ticket.tsx';
import { useLocale } from '../words/locale.ts';
import { useSave } from './parts.tsx';
import { useSettingsWords } from './words.ts';

function readSettings(field: (name: string) => string): SettingsEdit {
  const minutes = (name: string) => Math.round(Number(field(name)) * Number(field(`${name}.unit`)));
  const target = (priority: Priority) => ({
    response: minutes(`${priority}.response`),
    resolution: minutes(`${priority}.resolution`),
  });
  return {
    targets: { low: target('low'), normal: target('normal'), high: target('high'), urgent: target('urgent') },
    daysToClose: Number(field('daysToClose')),
  };
}

function Duration({ priority, clock, minutes }: { priority: Priority; clock: SlaClock; minutes: number }) {
  const { term } = useLocale();
  const names = useSettingsWords().targets;
  const [name, label] = [`${priority}.${clock}`, `${term(priority)}: ${names[clock]}`];
  const unit = minutes % 60 === 0 ? 60 : 1;
  const units = [
    { value: '1', label: names.minutes },
    { value: '60', label: names.hours },
  ];
  return (
    <div className="flex items-center gap-2">
      <span aria-hidden className="text-muted text-sm max-lg:mr-auto">
        {names[clock]}
      </span>
      <Input
        type="number"
        name={name}
        aria-label={label}
        required
        min={0.25}
        step="any"
        defaultValue={minutes / unit}
        className="w-18"
      />
      <Select name={`${name}.unit`} aria-label={`${label}: ${names.unit}`} options={units} defaultValue={unit} />
    </div>
  );
}

function TargetsForm({ targets, daysToClose }: DeskSettings) {
  const words = useSettingsWords();
  const names = words.targets;
  const save = useSave((edit: SettingsEdit) => patch('/api/settings', edit));
  return (
    <Form
      className={`${columnClass} gap-6`}
      busy={save.isPending}
      onSubmit={(field) => save.mutate(readSettings(field))}
    >
      <Section title={names.times} lead={names.timesLead}>
        {priorities.toReversed().map((priority) => (
          <div key={priority} className="flex gap-x-5 gap-y-2 px-4 py-3 max-lg:flex-col lg:items-center">
            <span className="mr-auto font-medium">
              <PriorityMark priority={priority} />
            </span>
            {slaClocks.map((clock) => (
              <Duration key={clock} priority={priority} clock={clock} minutes={targets[priority][clock]} />
            ))}
          </div>
        ))}
      </Section>
      <Section title={names.closing} lead={names.closingLead}>
        {/* biome-ignore lint/a11y/noLabelWithoutControl: Input is one */}
        <label className="flex items-center justify-between gap-3 px-4 py-3">
          {names.daysToClose}
          <Input
            type="number"
            name="daysToClose"
            required
            min={1}
            max={365}
            defaultValue={daysToClose}
            className="w-18"
          />
        </label>
      </Section>
      <Problem error={save.error} />
      <Button type="submit" look="primary" busy={save.isPending} className="justify-self-end">
        {words.save}
      </Button>
    </Form>
  );
}

export default function TargetsPage() {
  const names = useSettingsWords().targets;
  const query = useDeskSettings();
  return (
    <Page title={names.title}>
      <Loaded query={query}>
        {/* A form that kept its first values would undo another operator's change. */}
        {(settings) => <TargetsForm key={JSON.stringify([settings.targets, settings.daysToClose])} {...settings} />}
      </Loaded>
    </Page>
  );
}
