import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { type Ref, useState } from 'react';
import type { TicketSummary } from '../../server/protocol/tickets.ts';
import { post, postOnce } from '../client/api.ts';
import { newId } from '../client/new-id.ts';
import { refetch } from '../client/queries.ts';
import { usePerson } from '../client/session.ts';
import { Badge } from '../ui/badge.tsx';
import { Composer } from '../ui/composer.tsx';
import { useDraft } from '../ui/draft.ts';
import { Segments } from '../ui/fields.tsx';
import { DropZone } from '../ui/files.tsx';
import { useLocale } from '../words/locale.ts';
import { useTicketWords } from './words.ts';

export type MessageKind = 'comment' | 'note';

interface WriterProps {
  ticket: TicketSummary;
  ref: Ref<HTMLTextAreaElement>;
}

/** A reply and a note each keep their own draft, so a note's words can never be sent as a reply. */
function Writer({ ticket, internal, ref }: WriterProps & { internal: boolean }) {
  const { words } = useLocale();
  const names = useTicketWords();
  const isRequester = usePerson().email === ticket.requester.email;
  const queries = useQueryClient();
  const draft = useDraft(`${ticket.key}.${internal ? 'note' : 'reply'}`);
  const path = `/api/tickets/${ticket.key}`;
  // The requester sees every attachment, so a note takes none.
  const takesFiles = !internal && ticket.actions.includes('attach');

  const [attempt, setAttempt] = useState(newId);

  const save = useMutation({
    async mutationFn() {
      if (draft.files.length > 0) {
        await post(`${path}/attachments`, { files: draft.files.map(({ id }) => id) });
        draft.files.forEach(draft.detach);
      }
      if (draft.text.trim()) await postOnce(attempt, `${path}/comments`, { text: draft.text.trim(), internal });
      draft.clear();
      setAttempt(newId());
    },
    onSuccess: () => refetch(queries, path),
  });

  return (
    <DropZone onFiles={takesFiles ? draft.attach : undefined}>
      <Composer
        ref={ref}
        draft={draft}
        label={internal ? words.ticket.note : names.reply}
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
        {!internal && !isRequester && (
          <span className="truncate px-1 text-muted text-xs">{names.replyHint(ticket.requester.name)}</span>
        )}
      </Composer>
    </DropZone>
  );
}

interface ReplyBoxProps extends WriterProps {
  chosen: MessageKind;
  onChoose: (kind: MessageKind) => void;
}

export function ReplyBox({ ticket, chosen, onChoose, ref }: ReplyBoxProps) {
  const { words } = useLocale();
  const names = useTicketWords();
  const kinds = [
    { value: 'comment', label: names.reply } as const,
    { value: 'note', label: words.ticket.note } as const,
  ].filter(({ value }) => ticket.actions.includes(value));
  const kind = (kinds.find(({ value }) => value === chosen) ?? kinds[0])?.value;

  if (!kind) return null;
  return (
    <div className="space-y-2">
      {kinds.length > 1 && <Segments label={names.replyKind} options={kinds} value={kind} onChange={onChoose} />}
      <Writer key={kind} ref={ref} ticket={ticket} internal={kind === 'note'} />
    </div>
  );
}
