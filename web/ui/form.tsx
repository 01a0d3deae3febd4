import type { ComponentProps, KeyboardEvent } from 'react';

// Safari ends the composition first, then reports the Enter that ended it under this key code.
const INPUT_METHOD_KEY_CODE = 229;

export const isComposing = (event: globalThis.KeyboardEvent) =>
  event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;

function submitOnEnter(event: KeyboardEvent<HTMLFormElement>) {
  const multiline = event.target instanceof HTMLTextAreaElement;
  if (event.key !== 'Enter' || !(multiline || event.target instanceof HTMLInputElement)) return;
  if (multiline && event.shiftKey) return;
  event.preventDefault();
  if (!isComposing(event.nativeEvent)) event.currentTarget.requestSubmit();
}

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  /** Fields that share a name, such as checkboxes, give a line each. */
  onSubmit: (field: (name: string) => string) => void;
  /** While true, the form cannot be sent again. */
  busy?: boolean;
}

/** Every form of the app. Enter sends it from any text field, except while an input method is composing. */
export function Form({ onSubmit, busy, ...rest }: FormProps) {
  return (
    <form
      {...rest}
      aria-busy={busy}
      onKeyDown={submitOnEnter}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        if (!busy) onSubmit((name) => data.getAll(name).join('\n'));
      }}
    />
  );
}
