import { ArrowUp, FileText, LoaderCircle, Paperclip, X } from 'lucide-react';
import { type ClipboardEvent, type ComponentProps, type ReactNode, type Ref, useRef } from 'react';
import { useLocale } from '../words/locale.ts';
import { Button, IconButton } from './button.tsx';
import { classes } from './classes.ts';
import type { Draft } from './draft.ts';
import { TextArea } from './fields.tsx';
import { Form } from './form.tsx';
import { Problem } from './states.tsx';

interface FilePickerProps {
  onFiles: (files: File[]) => void;
  children: (open: () => void) => ReactNode;
}

export function FilePicker({ onFiles, children }: FilePickerProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      {children(() => input.current?.click())}
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise the same file could not be picked twice running.
          target.value = '';
        }}
      />
    </>
  );
}

function Attachments({ draft }: { draft: Draft }) {
  const { words } = useLocale();
  if (draft.files.length + draft.uploading.length === 0) return null;
  const chip = 'flex h-8 max-w-60 items-center gap-1.5 rounded-lg bg-wash pl-2.5 text-sm';
  return (
    <ul aria-label={words.composer.attached} aria-live="polite" className="flex flex-wrap gap-1.5 px-3 pt-3">
      {draft.files.map((file) => (
        <li key={file.id} className={chip}>
          <FileText className="text-muted" />
          <span className="truncate">{file.name}</span>
          <IconButton icon={X} label={words.composer.remove(file.name)} onClick={() => draft.detach(file)} />
        </li>
      ))}
      {draft.uploading.map((file) => (
        <li key={`${file.name} ${file.lastModified}`} aria-busy className={classes(chip, 'pr-2.5 text-muted')}>
          <LoaderCircle className="animate-spin" />
          <span className="truncate">{file.name}</span>
        </li>
      ))}
    </ul>
  );
}

interface ComposerProps {
  draft: Draft;
  label: string;
  placeholder: string;
  onSend: () => void;
  /** Words for the send button, which is otherwise an arrow. */
  submit?: string;
  takesFiles?: boolean;
  /** Colours the box as an internal note. */
  internal?: boolean;
  saving?: { isPending: boolean; error: Error | null };
  ref?: Ref<HTMLTextAreaElement>;
  /** Further attributes of the text field. */
  field?: ComponentProps<'textarea'>;
  /** Shown under the text, beside the attach button. */
  children?: ReactNode;
}

/** The box in which every message is written: in chat, on a ticket and in a hand-off. */
export function Composer(props: ComposerProps) {
  const { draft, label, placeholder, onSend, submit, takesFiles, internal, saving, ref, field, children } = props;
  const { words } = useLocale();

  function attachPasted(event: ClipboardEvent) {
    const { files, types } = event.clipboardData;
    // Office programs put a picture of the copied text beside the text itself.
    const isCopiedText = types.includes('text/plain') && types.includes('text/html');
    if (!takesFiles || files.length === 0 || isCopiedText) return;
    event.preventDefault();
    draft.attach([...files]);
  }

  return (
    <Form busy={saving?.isPending} onSubmit={() => draft.ready && onSend()} className="grid grid-cols-1 gap-2">
      <Problem error={draft.problem || (saving?.error ?? null)} />
      <div
        className={classes(
          'rounded-2xl border shadow-card transition has-[textarea:focus]:ring-3',
          internal
            ? 'border-warn-ink/50 bg-warn-soft ring-warn-ink/15'
            : 'border-edge bg-raised ring-accent/10 has-[textarea:focus]:border-accent/70',
        )}
      >
        <Attachments draft={draft} />
        <TextArea
          {...field}
          ref={ref}
          aria-label={label}
          placeholder={placeholder}
          enterKeyHint="send"
          value={draft.text}
          readOnly={saving?.isPending}
          onChange={({ target }) => draft.setText(target.value)}
          onPaste={attachPasted}
          className="max-h-[30dvh] w-full px-4 pt-3 pb-1 pointer-coarse:text-[1rem] text-lg outline-none"
        />
        <div className="flex items-center gap-0.5 p-2">
          {takesFiles && (
            <FilePicker onFiles={draft.attach}>
              {(open) => <IconButton icon={Paperclip} label={words.composer.attach} onClick={open} />}
            </FilePicker>
          )}
          {children}
          <span className="mr-2.5 ml-auto text-muted text-xs">
            {draft.text && <span className="pointer-coarse:hidden max-sm:hidden">{words.composer.hint}</span>}
          </span>
          {submit ? (
            <Button type="submit" look="primary" disabled={!draft.ready} busy={saving?.isPending}>
              {submit}
            </Button>
          ) : (
            <IconButton
              type="submit"
              look="primary"
              icon={ArrowUp}
              label={words.composer.send}
              disabled={!draft.ready}
            />
          )}
        </div>
      </div>
    </Form>
  );
}
