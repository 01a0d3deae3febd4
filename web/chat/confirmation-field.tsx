import { useId } from 'react';
import type { Field } from '../../server/protocol/chat.ts';
import { classes } from '../ui/classes.ts';
import { Input, Select, TextArea } from '../ui/fields.tsx';
import { useLocale } from '../words/locale.ts';

interface FieldProps {
  field: Field;
  text: string;
  locked: boolean;
  onChange: (text: string) => void;
}

function Control({ id, field, text, locked, onChange }: FieldProps & { id: string }) {
  const { words } = useLocale();
  const control = {
    id,
    value: text,
    required: field.required,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };

  if (field.type === 'boolean') {
    const options = [
      { value: 'false', label: words.common.no },
      { value: 'true', label: words.common.yes },
    ];
    return <Select {...control} disabled={locked} options={options} />;
  }
  if (field.options) {
    const offered = field.options.some(({ value }) => value === text);
    const current = offered ? [] : [{ value: text, label: field.display || words.confirmation.notSet }];
    return <Select {...control} disabled={locked} options={[...current, ...field.options]} />;
  }
  const typed = { ...control, readOnly: locked, placeholder: field.required ? undefined : words.common.optional };
  if (field.type === 'text') return <TextArea {...typed} className="control max-h-44" />;
  return <Input {...typed} type={field.type === 'number' ? 'number' : 'text'} step="any" autoComplete="off" />;
}

/** One row of a confirmation: a label, and its value to read or to edit. */
export function ConfirmationField(props: FieldProps) {
  const { words } = useLocale();
  const id = useId();
  const { field } = props;
  const row = 'grid grid-cols-[5.5rem_minmax(0,1fr)] items-baseline gap-3 sm:grid-cols-[7rem_minmax(0,1fr)]';

  if (!field.editable || field.type === 'file') {
    return (
      <p className={row}>
        <span className="text-muted text-sm">{field.label}</span>
        <span className="typed py-1">{field.display || words.confirmation.notSet}</span>
      </p>
    );
  }
  return (
    <div className={classes(row, field.type === 'text' && 'max-sm:grid-cols-1 max-sm:gap-1')}>
      <label htmlFor={id} className="text-muted text-sm">
        {field.label}
      </label>
      <Control id={id} {...props} />
    </div>
  );
}
