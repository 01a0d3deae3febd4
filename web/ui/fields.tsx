import { ChevronDown, Search } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { useLocale } from '../words/locale.ts';
import { classes } from './classes.ts';

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

export function Input({ className, ...rest }: ComponentProps<'input'>) {
  return <input className={classes('control', className)} {...rest} />;
}

/** Grows with its text, up to the `max-h-*` that it is given. */
export function TextArea({ className, ...rest }: ComponentProps<'textarea'>) {
  return <textarea className={classes('field-sizing-content block resize-none', className)} {...rest} />;
}

export function Select({ options, className, ...rest }: ComponentProps<'select'> & { options: Option[] }) {
  return (
    <span className={classes('relative block', className)}>
      <select className="control appearance-none truncate pr-8" {...rest}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute top-1/2 right-2.5 -translate-y-1/2 text-muted" />
    </span>
  );
}

export function SearchInput({ label, className, ...rest }: ComponentProps<'input'> & { label: string }) {
  return (
    <span className={classes('relative block', className)}>
      <Search className="pointer-events-none absolute top-1/2 left-2.5 -translate-y-1/2 text-muted" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        className="text-ellipsis pl-8"
        {...rest}
      />
    </span>
  );
}

export function Checkbox({ label, ...rest }: ComponentProps<'input'> & { label: string }) {
  return (
    <label className="flex w-fit cursor-pointer items-center gap-2 py-0.5 has-disabled:cursor-default has-disabled:text-muted">
      <input type="checkbox" className="size-4 shrink-0 accent-accent" {...rest} />
      {label}
    </label>
  );
}

/** One label above several controls. */
export function Group({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium text-sm">{label}</legend>
      <div className={className}>{children}</div>
    </fieldset>
  );
}

interface LabelledProps {
  label: string;
  hint?: string;
  optional?: boolean;
  children: (control: { id: string; required: boolean; 'aria-describedby'?: string }) => ReactNode;
}

/** A label above a control, and a hint below it. */
export function Labelled({ label, hint, optional = false, children }: LabelledProps) {
  const { words } = useLocale();
  const id = useId();
  return (
    <div className="grid gap-1.5">
      <label htmlFor={id} className="font-medium text-sm">
        {label} {optional && <span className="ml-1 font-normal text-muted">{words.common.optional}</span>}
      </label>
      {children({ id, required: !optional, 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}

interface SegmentsProps<Value extends string> {
  label: string;
  options: Option<Value>[];
  value: string;
  onChange: (value: Value) => void;
}

/** A few choices side by side, of which one is on. */
export function Segments<Value extends string>({ label, options, value, onChange }: SegmentsProps<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="inline-flex shrink-0 rounded-lg border bg-canvas p-0.5">
      {options.map((option) => (
        <label
          key={option.value}
          className="relative grid place-items-center rounded-md px-3 py-1 font-medium text-muted text-sm outline-accent-ink hover:text-ink has-checked:bg-raised has-checked:text-ink has-checked:shadow-card has-checked:ring has-checked:ring-line has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name={name}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
