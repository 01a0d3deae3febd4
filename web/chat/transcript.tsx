import { useMutation } from '@tanstack/react-query';
import { Fragment, memo, type RefObject, useLayoutEffect, useRef } from 'react';
import type { ChatEvent } from '../../server/protocol/chat.ts';
import { Button } from '../ui/button.tsx';
import { Problem } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { Answer, Thinking } from './answer.tsx';
import { useConversation } from './conversation-context.tsx';
import { dialogClosers, liveness } from './events.ts';
import { Notice } from './notice.tsx';
import { SentMessage, UnsentMessage } from './own-message.tsx';

interface TranscriptProps {
  scroller: RefObject<HTMLElement | null>;
}

const isAnswer = (event?: ChatEvent) => event !== undefined && event.type !== 'user_message' && event.type !== 'notice';

/** Loads the page before the first event, and keeps the reader's place as it appears above them. */
function useOlder(scroller: TranscriptProps['scroller']) {
  const { conversation, events } = useConversation();
  const firstSeq = events[0]?.seq;
  const place = useRef<{ firstSeq?: number; fromEnd: number }>(null);

  useLayoutEffect(() => {
    if (!scroller.current || !place.current || place.current.firstSeq === firstSeq) return;
    scroller.current.scrollTop = scroller.current.scrollHeight - place.current.fromEnd;
    place.current = null;
  }, [scroller, firstSeq]);

  return useMutation({
    mutationFn() {
      const box = scroller.current;
      place.current = box && { firstSeq, fromEnd: box.scrollHeight - box.scrollTop };
      return conversation.loadOlder();
    },
  });
}

function DayLine({ day }: { day: string }) {
  const { words, format } = useLocale();
  return (
    <p className="mt-6 flex items-center gap-3 text-muted text-xs before:flex-1 before:border-t after:flex-1 after:border-t first:mt-0">
      {day === format.day(Date.now()) ? words.chat.today : day}
    </p>
  );
}

/** Memoised, so that typing in the composer does not redraw a long conversation. */
export const Transcript = memo(function Transcript({ scroller }: TranscriptProps) {
  const { words, format } = useLocale();
  const { events, outbox, hasOlder } = useConversation();
  const older = useOlder(scroller);
  const closers = dialogClosers(events);
  const isLive = liveness(events);
  const sending = outbox.some(({ failure }) => !failure);
  const lastSent = events.findLast(({ type }) => type === 'user_message');
  const lastNews = new Map(events.filter((event) => event.type === 'notice').map((event) => [event.ticket, event]));
  const days = events.map(({ at }) => format.day(at));

  function draw(event: ChatEvent, leads: boolean) {
    const live = !sending && isLive(event);
    if (event.type === 'user_message') return <SentMessage event={event} newest={event === lastSent} />;
    if (event.type === 'notice')
      return <Notice event={event} live={live} latest={lastNews.get(event.ticket) === event} />;
    const closer = event.type === 'confirmation' ? closers.get(event.dialog) : undefined;
    return <Answer event={event} live={live} leads={leads} closer={closer} />;
  }

  return (
    <>
      {hasOlder && (
        <div className="mb-4 grid justify-items-center gap-2">
          <Button look="quiet" busy={older.isPending} onClick={() => older.mutate()}>
            {words.chat.older}
          </Button>
          <Problem error={older.error} />
        </div>
      )}
      <div role="log" aria-label={words.chat.conversation} aria-live={older.isPending ? 'off' : 'polite'}>
        {events.map((event, place) => {
          const newDay = days[place] !== days[place - 1];
          return (
            <Fragment key={event.seq}>
              {newDay && <DayLine day={format.day(event.at)} />}
              {draw(event, newDay || !isAnswer(events[place - 1]))}
            </Fragment>
          );
        })}
        {outbox.map((message) => (
          <UnsentMessage key={message.id} message={message} />
        ))}
        {sending && <Thinking />}
      </div>
    </>
  );
});
