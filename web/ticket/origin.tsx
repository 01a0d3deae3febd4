import { ChevronRight } from 'lucide-react';
import type { TicketDetail } from '../../server/protocol/tickets.ts';
import { classes } from '../ui/classes.ts';
import { Text } from '../ui/text.tsx';
import { useTicketWords } from './words.ts';

/** The turns of chat that raised a ticket, folded away until they are wanted. */
export function Origin({ ticket: { conversation, typist, requester } }: { ticket: TicketDetail }) {
  const names = useTicketWords();
  if (conversation.length === 0) return null;
  const speakers = { person: (typist ?? requester).name, assistant: 'Deskhand', handler: names.handler };
  return (
    <details className="group rounded-xl border">
      <summary className="row flex items-center gap-1.5 rounded-xl px-3 py-2 font-medium text-muted text-sm">
        <ChevronRight className="transition-transform group-open:rotate-90" /> {names.chat}
      </summary>
      <ol className="grid grid-cols-1 gap-3 px-4 pt-1 pb-4">
        {conversation.map(({ from, text }, place) => (
          <li key={place} className={classes('border-l-2 pl-3', from === 'person' && 'border-accent')}>
            <p className="font-medium text-muted text-xs">{speakers[from]}</p>
            <Text>{text}</Text>
          </li>
        ))}
      </ol>
    </details>
  );
}
