import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { useLocale } from '../words/locale.ts';
import { Button, IconButton, type Look } from './button.tsx';
import { Form, isComposing } from './form.tsx';
import { Problem } from './states.tsx';

interface ModalProps {
  title: string;
  description: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Modal({ title, description, onClose, children }: ModalProps) {
  const { words } = useLocale();
  const [opener] = useState(document.activeElement);
  const returnFocus = () =>
    (opener instanceof HTMLElement && opener.isConnected ? opener : document.querySelector('main'))?.focus();

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        {/* Not Dialog.Overlay, which injects a style element that the content security policy refuses. */}
        <div className="fixed inset-0 z-40 flex items-start justify-center bg-scrim p-4 pt-[12dvh]">
          <Dialog.Content
            className="card relative max-h-full w-full max-w-md animate-rise overflow-y-auto p-5 shadow-float outline-none"
            onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={returnFocus}
          >
            <Dialog.Title className="pr-8 font-semibold text-lg">{title}</Dialog.Title>
            <Dialog.Description className="wrap-anywhere mt-0.5 mb-5 text-muted">{description}</Dialog.Description>
            {children}
            <IconButton icon={X} label={words.common.close} onClick={onClose} className="absolute top-4 right-4" />
          </Dialog.Content>
        </div>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

interface ModalFormProps {
  /** Names the act. */
  submit: string;
  dismiss?: string;
  look?: Look;
  saving: { isPending: boolean; error: Error | null };
  onSubmit: (field: (name: string) => string) => void;
  children?: ReactNode;
}

/** The body of a modal that changes something. It locks while saving, and stays open on failure. */
export function ModalForm({ submit, dismiss, look = 'primary', saving, onSubmit, children }: ModalFormProps) {
  const { words } = useLocale();
  return (
    <Form className="grid gap-4" busy={saving.isPending} onSubmit={onSubmit}>
      {children}
      <Problem error={saving.error} />
      <div className="mt-1 flex justify-end gap-2">
        <Dialog.Close asChild>
          <Button>{dismiss ?? words.common.cancel}</Button>
        </Dialog.Close>
        <Button type="submit" look={look} busy={saving.isPending}>
          {submit}
        </Button>
      </div>
    </Form>
  );
}

interface RemovalProps extends Omit<ModalProps, 'children'>, Pick<ModalFormProps, 'submit'> {
  removal: ModalFormProps['saving'] & { mutate(): void };
}

/** Asks before something is taken away. */
export function RemovalDialog({ submit, removal, ...modal }: RemovalProps) {
  return (
    <Modal {...modal}>
      <ModalForm submit={submit} look="danger" saving={removal} onSubmit={() => removal.mutate()} />
    </Modal>
  );
}
