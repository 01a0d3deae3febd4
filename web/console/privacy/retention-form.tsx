import { useState } from 'react';
import { type RetainedKind, type Retention, retainedKinds } from '../../../server/protocol/privacy.ts';
import { put } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Modal, ModalForm } from '../../ui/modal.tsx';
import { Section } from '../../ui/section.tsx';
import { Problem } from '../../ui/states.tsx';
import { useToast } from '../../ui/toast.tsx';
import { useSettingsWords } from '../words.ts';
import { usePrivacyWords } from './words.ts';

export const privacyPath = '/api/privacy';

const usualDays = [7, 14, 30, 60, 90, 180, 365, 730, 1_095, 1_825];

function usePeriodName() {
  const names = usePrivacyWords();
  return (days: number | null) =>
    days === null ? names.forGood : days % 365 === 0 ? names.years(days / 365) : names.days(days);
}

interface PeriodProps {
  kind: RetainedKind;
  /** It is offered even if it is not a usual one, as the API takes any. */
  saved: number | null;
  onChange: (days: number | null) => void;
}

function Period({ kind, saved, onChange }: PeriodProps) {
  const { name, hint } = usePrivacyWords().kinds[kind];
  const periodName = usePeriodName();
  const offered = [...new Set(saved === null ? usualDays : [...usualDays, saved])].sort((a, b) => a - b);
  return (
    <div className="flex items-center gap-4 px-4 py-3">
      <div className="min-w-0 flex-1">
        <p className="font-medium">{name}</p>
        <p className="text-muted text-sm">{hint}</p>
      </div>
      <Select
        aria-label={name}
        className="w-30 shrink-0"
        options={[...offered, null].map((days) => ({ value: String(days ?? ''), label: periodName(days) }))}
        defaultValue={saved ?? ''}
        onChange={({ target }) => onChange(target.value ? Number(target.value) : null)}
      />
    </div>
  );
}

export function RetentionForm({ saved }: { saved: Retention }) {
  const names = usePrivacyWords();
  const words = useSettingsWords();
  const periodName = usePeriodName();
  const toast = useToast();
  const [periods, setPeriods] = useState(saved);
  const [confirming, setConfirming] = useState(false);
  const save = useChange([privacyPath], () => put(`${privacyPath}/retention`, periods), {
    onDone: () => toast(words.saved),
  });
  const shortened = retainedKinds.filter((kind) => (periods[kind] ?? Infinity) < (saved[kind] ?? Infinity));

  return (
    <>
      <Form
        className="grid gap-4"
        busy={save.isPending}
        onSubmit={() => (shortened.length > 0 ? setConfirming(true) : save.mutate())}
      >
        <Section title={names.retention} lead={names.retentionLead}>
          {retainedKinds.map((kind) => (
            <Period
              key={kind}
              kind={kind}
              saved={saved[kind]}
              onChange={(days) => setPeriods({ ...periods, [kind]: days })}
            />
          ))}
        </Section>
        {!confirming && <Problem error={save.error} />}
        <Button type="submit" look="primary" busy={save.isPending} className="justify-self-end">
          {words.save}
        </Button>
      </Form>
      {confirming && (
        <Modal title={names.shorten} description={names.shortenLead} onClose={() => setConfirming(false)}>
          <ModalForm submit={names.shortenSubmit} look="danger" saving={save} onSubmit={() => save.mutate()}>
            <ul className="list-disc pl-5">
              {shortened.map((kind) => (
                <li key={kind}>{names.olderThan(names.kinds[kind].name, periodName(periods[kind]))}</li>
              ))}
            </ul>
          </ModalForm>
        </Modal>
      )}
    </>
  );
}
