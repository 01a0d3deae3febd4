import type { Handoff, Line } from '../../server/protocol/handoffs.ts';
import { classes } from '../ui/classes.ts';
import { Files } from '../ui/files.tsx';
import { useFollow } from '../ui/follow.ts';
import { Text } from '../ui/text.tsx';
import { Time } from '../ui/time.tsx';
import { useLocale } from '../words/locale.ts';
import { useHandoffWords } from './words.ts';

const bubbles: Record<Line['from'], string> = {
  person: 'rounded-bl-md bg-wash',
  assistant: 'rounded-br-md border border-edge border-dashed text-muted',
  handler: 'rounded-br-md bg-accent-soft',
};

/** The person is on the left, and the desk, whether assistant or handler, on the right. */
export function Transcript({ handoff: { person, transcript } }: { handoff: Handoff }) {
  const names = useHandoffWords();
  const { format } = useLocale();
  const { scroller, content } = useFollow();
  const speakers = transcript.map(({ from, name }) => (from === 'person' ? person.name : (name ?? 'Deskhand')));
  return (
    <div
      ref={scroller}
      role="log"
      aria-label={names.transcript(person.name)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2"
    >
      <div ref={content} className="mx-auto max-w-3xl px-4 pb-4 md:px-6">
        {transcript.map(({ from, text, at, files }, place) => (
          <div
            key={place}
            className={classes('mt-1 flex flex-col gap-1', from === 'person' ? 'items-start pr-10' : 'items-end pl-10')}
          >
            {speakers[place] !== speakers[place - 1] && (
              <p className="mt-3 flex gap-2 px-1 text-muted text-xs">
                <span className="font-medium">{speakers[place]}</span>
                <Time at={at}>{format.time(at)}</Time>
              </p>
            )}
            <Files files={files} />
            {text && <Text className={classes('max-w-xl rounded-2xl px-3.5 py-2', bubbles[from])}>{text}</Text>}
          </div>
        ))}
      </div>
    </div>
  );
}
