import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { useState } from 'react';
import type { TicketSummary } from '../../server/protocol/tickets.ts';
import { post } from '../client/api.ts';
import { refetch } from '../client/queries.ts';
import { Badge } from '../ui/badge.tsx';
import { Composer } from '../ui/composer.tsx';
import { useDraft } from '../ui/draft.ts';
import { Segments } from '../ui/fields.tsx';
import { DropZone } from '../ui/files.tsx';
import { useLocale } from '../words/locale.ts';

/** A reply and a note each keep their own draft, so a note's words can never be sent as a reply. */
function Writer({ ticket, internal }: { ticket: TicketSummary; internal: boolean }) {
  const names = useLocale().words.ticket;
  const queries = useQueryClient();
  const draft = useDraft(`${ticket.key}.${internal ? 'note' : 'reply'}`);
  const path = `/api/tickets/${ticket.key}`;
  // The requester sees every attachment, so a note takes none.
  const takesFiles = !internal && ticket.actions.includes('attach');

  const save = useMutation({
    async mutationFn() {
      if (draft.files.length > 0) {
        await post(`${path}/attachments`, { files: draft.files.map(({ id }) => id) });
        draft.files.forEach(draft.detach);
      }
      if (draft.text.trim()) await post(`${path}/comments`, { text: draft.text.trim(), internal });
      draft.clear();
    },
    onSuccess: () => refetch(queries, path),
  });

  return (
    <DropZone onFiles={takesFiles ? draft.attach : undefined}>
      <Composer
        draft={draft}
        label={internal ? names.note : names.reply}
        placeholder={internal ? names.notePlaceholder : names.replyPlaceholder}
        submit={internal ? names.addNote : names.sendReply}
        internal={internal}
        takesFiles={takesFiles}
        saving={save}
        onSend={save.mutate}
      >
        {internal && (
          <Badge tone="warn" icon={Lock}>
            {names.noteHint}
          </Badge>
        )}
      </Composer>
    </DropZone>
  );
}

export function ReplyBox({ ticket }: { ticket: TicketSummary }) {
  const names = useLocale().words.ticket;
  const [chosen, setChosen] = useState('comment');
  const kinds = [
    { value: 'comment', label: names.reply } as const,
    { value: 'note', label: names.note } as const,
  ].filter(({ value }) => ticket.actions.includes(value));
  const kind = (kinds.find(({ value }) => value === chosen) ?? kinds[0])?.value;

  if (!kind) return null;
  return (
    <div className="space-y-2">
      {kinds.length > 1 && <Segments label={names.replyKind} options={kinds} value={kind} onChange={setChosen} />}
      <Writer key={kind} ticket={ticket} internal={kind === 'note'} />
    </div>
  );
}
