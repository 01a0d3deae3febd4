import { Check, CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileRef } from '../../server/protocol/tickets.ts';
import { Refusal } from '../client/api.ts';
import { Files } from '../ui/files.tsx';
import { Text } from '../ui/text.tsx';
import { Time } from '../ui/time.tsx';
import { useLocale } from '../words/locale.ts';
import type { Outgoing } from './conversation.ts';
import { useConversation } from './conversation-context.tsx';
import type { EventOf } from './events.ts';

function Bubble({ text, files, children }: { text: string; files?: FileRef[]; children: ReactNode }) {
  const { words } = useLocale();
  return (
    // The person knows what they wrote: a screen reader need not read it back.
    <div data-start aria-live="off" className="group mt-5 flex flex-col items-end gap-1 pl-10">
      <span className="sr-only">{words.chat.you}</span>
      <Files files={files} className="justify-end" />
      {text && <Text className="max-w-xl rounded-2xl rounded-br-md bg-accent-soft px-3.5 py-2 text-lg">{text}</Text>}
      <div className="-mb-3 flex min-h-4 items-center gap-1 text-muted text-xs">{children}</div>
    </div>
  );
}

export function SentMessage({ event, newest }: { event: EventOf<'user_message'>; newest: boolean }) {
  const { words, format } = useLocale();
  return (
    <Bubble text={event.text} files={event.files}>
      <Time at={event.at} className={newest ? undefined : 'opacity-0 transition group-hover:opacity-100'}>
        {format.time(event.at)}
      </Time>
      {newest && (
        <>
          <Check className="size-3.5" /> {words.chat.sent}
        </>
      )}
    </Bubble>
  );
}

export function UnsentMessage({ message }: { message: Outgoing }) {
  const { words } = useLocale();
  const { conversation } = useConversation();
  const { text, files, failure } = message;
  return (
    <Bubble text={text} files={files}>
      {failure ? (
        <div className="flex flex-wrap items-center justify-end gap-x-3">
          <p role="alert" className="flex gap-1 text-danger-ink">
            <CircleAlert />
            {failure.error instanceof Refusal ? failure.error.message : words.chat.notSent}
          </p>
          <button type="button" className="link py-1" onClick={() => conversation.retry(message)}>
            {words.common.retry}
          </button>
          <button type="button" className="py-1 hover:text-ink" onClick={() => conversation.discard(message.id)}>
            {words.chat.discard}
          </button>
        </div>
      ) : (
        words.chat.sending
      )}
    </Bubble>
  );
}
