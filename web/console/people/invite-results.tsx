import { Download } from 'lucide-react';
import type { BulkResult, Skipped } from '../../../server/protocol/sign-in.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { useLocale } from '../../words/locale.ts';
import { usePeopleWords } from './words.ts';

export function LeftOut({ skipped }: { skipped: Skipped[] }) {
  const names = usePeopleWords();
  if (skipped.length === 0) return null;
  return (
    <details open={skipped.length <= 3} className="rounded-lg bg-warn-soft px-3 py-2 text-sm text-warn-ink">
      <summary className="font-medium">{names.leftOut(skipped.length)}</summary>
      <p className="typed">{skipped.map(({ text, reason }) => `${text} · ${names.reasons[reason]}`).join('\n')}</p>
    </details>
  );
}

function download(csv: string) {
  const href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: 'deskhand-links.csv' }).click();
  URL.revokeObjectURL(href);
}

export function InviteResults({ invited, skipped, expiresAt, csv }: BulkResult) {
  const { format } = useLocale();
  const names = usePeopleWords();
  const lines = invited.map(({ email, link }) => (invited.length === 1 ? link : `${email}\t${link}`));
  return (
    <div className="grid grid-cols-1 gap-4">
      {invited.length > 0 && !csv && <p role="status">{names.mailed(invited.length)}</p>}
      {invited.length > 0 && csv && (
        <>
          <CopyField
            label={names.links(invited.length)}
            hint={names.linksHint(format.moment(expiresAt))}
            value={lines.join('\n')}
          />
          <Button icon={Download} onClick={() => download(csv)}>
            {names.download}
          </Button>
        </>
      )}
      <LeftOut skipped={skipped} />
    </div>
  );
}
