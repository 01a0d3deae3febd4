import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { useLocale } from '../words/locale.ts';
import { Button } from './button.tsx';
import { Labelled, TextArea } from './fields.tsx';

const words = { en: { copy: 'Copy', copied: 'Copied' }, zh: { copy: '复制', copied: '已复制' } };

/** Text that is shown to be taken elsewhere. */
export function CopyField({ label, hint, value }: { label: string; hint: string; value: string }) {
  const names = words[useLocale().language];
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);

  function copy() {
    field.current?.select();
    // navigator.clipboard exists only on HTTPS and loopback.
    setCopied(document.execCommand('copy'));
  }

  return (
    <Labelled label={label} hint={hint}>
      {({ required, ...control }) => (
        <div className="flex min-w-0 items-start gap-2">
          <TextArea
            {...control}
            ref={field}
            readOnly
            wrap={value.includes('\n') ? 'off' : 'soft'}
            value={value}
            className="control max-h-40 min-w-0 break-all py-1.5 font-mono text-xs"
          />
          <Button
            look="primary"
            icon={copied ? Check : Copy}
            className="shrink-0"
            aria-live="polite"
            autoFocus
            onClick={copy}
          >
            {copied ? names.copied : names.copy}
          </Button>
        </div>
      )}
    </Labelled>
  );
}
