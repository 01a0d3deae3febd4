import { Headset, MessageSquareText } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { HandoffSummary } from '../../server/protocol/handoffs.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { AvailabilitySwitch } from './availability.tsx';
import { Conversation } from './conversation.tsx';
import { useHandoffs } from './queries.ts';
import { Queue, WhoIsAvailable } from './queue.tsx';
import { SavedReplies } from './saved-replies.tsx';
import { useHandoffWords } from './words.ts';

/** The queue beside a conversation. A narrow window shows one or the other. */
function Panes({ handoffs }: { handoffs: HandoffSummary[] }) {
  const names = useHandoffWords();
  const chosen = useSearchParams()[0].get('with');
  if (handoffs.length === 0 && !chosen) {
    return (
      <>
        <div className="flex flex-1">
          <Empty icon={Headset} title={names.none} hint={names.noneHint} />
        </div>
        <WhoIsAvailable />
      </>
    );
  }
  return (
    <div className="flex min-h-0 flex-1">
      <div
        className={classes(
          'flex w-full shrink-0 flex-col overflow-y-auto lg:w-76 lg:border-r',
          chosen && 'max-lg:hidden',
        )}
      >
        {handoffs.length === 0 && <p className="px-4.5 py-4 text-muted">{names.none}</p>}
        <Queue handoffs={handoffs} chosen={chosen} />
        <WhoIsAvailable />
      </div>
      <div className={classes('flex min-w-0 flex-1 flex-col', !chosen && 'max-lg:hidden')}>
        {chosen ? (
          <Conversation key={chosen} id={chosen} />
        ) : (
          <Empty icon={Headset} title={names.choose} hint={names.chooseHint} />
        )}
      </div>
    </div>
  );
}

export default function HandoffsPage() {
  const { words } = useLocale();
  const names = useHandoffWords();
  const [managing, setManaging] = useState(false);
  const tools = (
    <>
      <AvailabilitySwitch className="md:hidden" />
      <Button icon={MessageSquareText} onClick={() => setManaging(true)}>
        <span className="max-sm:sr-only">{names.replies.title}</span>
      </Button>
    </>
  );
  return (
    <Page title={words.nav.handoffs} tools={tools}>
      <Loaded query={useHandoffs()}>{({ handoffs }) => <Panes handoffs={handoffs} />}</Loaded>
      {managing && <SavedReplies onClose={() => setManaging(false)} />}
    </Page>
  );
}
