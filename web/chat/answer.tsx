import { Hourglass, Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChatEvent } from '../../server/protocol/chat.ts';
import { isRateable } from '../../server/protocol/learning.ts';
import { Logo } from '../ui/avatar.tsx';
import { tones } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { FilePicker } from '../ui/composer.tsx';
import { Text } from '../ui/text.tsx';
import { useLocale } from '../words/locale.ts';
import { Choices } from './choices.tsx';
import { Confirmation } from './confirmation.tsx';
import { useControls } from './controls.ts';
import { Thumbs } from './thumbs.tsx';
import { ResultCard } from './views/result-card.tsx';

/** `leads` is true for the first of a run, which alone carries the assistant's mark. */
function Spoken({ leads, children }: { leads: boolean; children: ReactNode }) {
  return (
    <div data-start={leads || undefined} className={classes('flex animate-rise gap-3', leads ? 'mt-6' : 'mt-3')}>
      <div className="w-6 shrink-0 max-sm:hidden">{leads && <Logo className="size-6" />}</div>
      <div className="grid min-w-0 max-w-xl flex-1 grid-cols-1 gap-2.5">
        {leads && <span className="sr-only">Deskhand</span>}
        {children}
      </div>
    </div>
  );
}

/** Most answers come before it has faded in. */
export function Thinking() {
  return (
    <div aria-hidden className="animate-[rise_0.2s_0.4s_backwards]">
      <Spoken leads>
        <span className="flex h-6 animate-pulse items-center gap-1 *:size-1.5 *:rounded-full *:bg-muted">
          <span />
          <span />
          <span />
        </span>
      </Spoken>
    </div>
  );
}

function Words({ event }: { event: ChatEvent }) {
  const text = event.headline ?? event.text;
  if (event.type === 'approval_requested') {
    return (
      <div className={classes('flex gap-2.5 rounded-xl px-3.5 py-2.5', tones.warn)}>
        <Hourglass className="mt-1" />
        <Text className="text-ink text-lg">{text}</Text>
      </div>
    );
  }
  const failed = event.type === 'result' && event.status === 'failed';
  return <Text className={classes('text-lg', failed && 'text-danger-ink')}>{text}</Text>;
}

function FileQuestion() {
  const { words } = useLocale();
  const { attach } = useControls();
  return (
    <FilePicker onFiles={attach}>
      {(open) => (
        <Button icon={Paperclip} className="justify-self-start" onClick={open}>
          {words.chat.chooseFile}
        </Button>
      )}
    </FilePicker>
  );
}

interface AnswerProps {
  event: ChatEvent;
  live: boolean;
  leads: boolean;
  /** For a confirmation, the event that ended it. */
  closer?: ChatEvent;
}

/** Anything that the assistant says in answer to the person. */
export function Answer({ event, live, leads, closer }: AnswerProps) {
  const options = ('options' in event && event.options) || [];
  return (
    <Spoken leads={leads}>
      {event.type === 'confirmation' ? (
        <Confirmation event={event} live={live} closer={closer} />
      ) : (
        <Words event={event} />
      )}
      {event.type === 'result' && <ResultCard result={event} />}
      {live && event.type === 'question' && event.slotType === 'file' && <FileQuestion />}
      {event.prompt && <Text className="text-lg">{event.prompt}</Text>}
      {live && <Choices choices={[...options, ...(event.actions ?? [])]} />}
      {isRateable(event) && !event.prompt && <Thumbs seq={event.seq} />}
    </Spoken>
  );
}
