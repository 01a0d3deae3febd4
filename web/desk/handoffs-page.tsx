import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Check, Headset } from 'lucide-react';
import type { Handoff } from '../../server/protocol/desk.ts';
import type { HandoffReply } from '../../server/protocol/requests.ts';
import { post } from '../client/api.ts';
import { refetch, useHandoffs } from '../client/queries.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Badge, type Tone } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Composer } from '../ui/composer.tsx';
import { useDraft } from '../ui/draft.ts';
import { useFollow } from '../ui/follow.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Quote, Text } from '../ui/text.tsx';
import { Ago, Time } from '../ui/time.tsx';
import { useToast } from '../ui/toast.tsx';
import { useLocale } from '../words/locale.ts';

const statusTones: Record<Handoff['status'], Tone> = { waiting: 'warn', answered: 'accent', done: 'good' };

function Transcript({ handoff: { person, transcript } }: { handoff: Handoff }) {
  const names = useLocale().words.handoffs;
  const { scroller, content } = useFollow();
  return (
    <div
      ref={scroller}
      role="log"
      aria-label={names.transcript(person.name)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="max-h-80 overflow-y-auto border-y bg-canvas/60 -outline-offset-2"
    >
      <div ref={content} className="grid grid-cols-1 gap-3 p-4 md:px-5">
        {transcript.map(({ from, text, at }, place) => (
          <div key={place}>
            <p className="flex gap-2 text-muted text-xs">
              <span
                className={classes(
                  'font-semibold',
                  from === 'person' && 'text-ink',
                  from === 'handler' && 'text-accent-ink',
                )}
              >
                {from === 'person' ? person.name : names.speakers[from]}
              </span>
              <Time at={at} />
            </p>
            <Text className={classes('mt-0.5', from === 'assistant' && 'text-muted')}>{text}</Text>
          </div>
        ))}
      </div>
    </div>
  );
}

function HandoffCard({ handoff }: { handoff: Handoff }) {
  const names = useLocale().words.handoffs;
  const queries = useQueryClient();
  const toast = useToast();
  const draft = useDraft(`handoff.${handoff.id}`);
  const { person, reason, status } = handoff;
  const text = draft.text.trim() || undefined;

  const reply = useMutation({
    mutationFn: (body: HandoffReply) => post(`/api/handoffs/${handoff.id}`, body),
    onSuccess(_, { done }) {
      draft.clear();
      if (done) toast(names.finished(person.name));
      return refetch(queries, '/api/handoffs');
    },
  });

  return (
    <article aria-label={person.name} className="card animate-rise">
      <div className="flex items-start gap-3 p-4 md:px-5">
        <Avatar name={person.name} size="large" />
        <div className="min-w-0 flex-1">
          <div className="flex flex-wrap items-center gap-x-2">
            <h2 className="font-semibold">{person.name}</h2>
            <Badge tone={statusTones[status]}>{names.statuses[status]}</Badge>
            <Ago at={handoff.createdAt} className="text-muted text-xs" />
          </div>
          <p className="truncate text-muted text-sm">{person.email}</p>
        </div>
        <Button
          icon={Check}
          className="shrink-0"
          disabled={reply.isPending}
          onClick={() => reply.mutate({ text, done: true })}
        >
          {text ? names.replyAndFinish : names.finish}
        </Button>
      </div>
      {reason && (
        <div className="px-4 pb-4 md:px-5">
          <Quote>{reason}</Quote>
        </div>
      )}
      {handoff.transcript.length > 0 && <Transcript handoff={handoff} />}
      <div className="p-3 md:p-4">
        <Composer
          draft={draft}
          label={names.replyTo(person.name)}
          placeholder={names.hint}
          saving={reply}
          onSend={() => reply.mutate({ text })}
        />
      </div>
    </article>
  );
}

export default function HandoffsPage() {
  const { words } = useLocale();
  const query = useHandoffs();
  return (
    <Page title={words.nav.handoffs}>
      <Loaded query={query}>
        {({ handoffs }) =>
          handoffs.length === 0 ? (
            <Empty icon={Headset} title={words.handoffs.none} hint={words.handoffs.noneHint} />
          ) : (
            <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-4 p-4 md:p-8">
              {handoffs.map((handoff) => (
                <HandoffCard key={handoff.id} handoff={handoff} />
              ))}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
