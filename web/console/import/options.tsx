import {
  dateOrders,
  type ImportOptions,
  type ImportPreview,
  importEncodings,
} from '../../../server/protocol/imports.ts';
import { Checkbox, Labelled, Select } from '../../ui/fields.tsx';
import { useImportWords } from './words.ts';

export interface Editing {
  options: ImportOptions;
  onChange: (change: ImportOptions) => void;
}

interface ChoiceProps<Value extends string> {
  label: string;
  values: readonly Value[];
  names?: Record<Value, string>;
  value: Value | null;
  onChoose: (value?: Value) => void;
}

function Choice<Value extends string>({ label, values, names, value, onChoose }: ChoiceProps<Value>) {
  const words = useImportWords();
  const unset = value ? [] : [{ value: '', label: words.unset }];
  return (
    <Labelled label={label}>
      {(control) => (
        <Select
          {...control}
          value={value ?? ''}
          options={[...unset, ...values.map((each) => ({ value: each, label: names?.[each] ?? each }))]}
          onChange={({ target }) => onChoose(values.find((each) => each === target.value))}
        />
      )}
    </Labelled>
  );
}

/** The encoding is offered even without a preview, because the wrong one gives none. */
export function FileOptions({ preview, options, onChange }: Editing & { preview?: ImportPreview }) {
  const words = useImportWords().options;
  const dates = preview?.dates;
  return (
    <div className="grid gap-4 sm:grid-cols-3">
      <Choice
        label={words.encoding}
        values={importEncodings}
        names={words.encodings}
        value={options.encoding ?? 'utf-8'}
        onChoose={(encoding) => onChange({ encoding, columns: {} })}
      />
      {dates && (
        <Choice
          label={words.zone}
          values={[...new Set([dates.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort()}
          value={options.timeZone ?? dates.timeZone}
          onChoose={(timeZone) => onChange({ timeZone })}
        />
      )}
      {dates?.example && (
        <Choice
          label={words.order(dates.example.split(' ')[0] ?? '')}
          values={dateOrders}
          names={words.orders}
          value={options.dateOrder ?? dates.order}
          onChoose={(dateOrder) => onChange({ dateOrder })}
        />
      )}
      {preview?.values.some(({ field }) => field === 'role') && (
        <div className="self-end pb-1 sm:col-span-2">
          <Checkbox
            label={words.grantRoles}
            checked={options.grantRoles ?? false}
            onChange={({ target }) => onChange({ grantRoles: target.checked })}
          />
        </div>
      )}
    </div>
  );
}
