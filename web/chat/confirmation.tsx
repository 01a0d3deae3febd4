import { useMutation } from '@tanstack/react-query';
import { Check, Info, Minus, TriangleAlert } from 'lucide-react';
import { useEffect, useId, useState } from 'react';
import { Link } from 'react-router';
import type { ChatEvent, Note } from '../../server/protocol/chat.ts';
import type { ChatAnswer } from '../../server/protocol/requests.ts';
import { useUnsent } from '../client/storage.ts';
import { tones } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Form } from '../ui/form.tsx';
import { Problem } from '../ui/states.tsx';
import { Quote, Text } from '../ui/text.tsx';
import { useLocale } from '../words/locale.ts';
import { ConfirmationField } from './confirmation-field.tsx';
import { useControls } from './controls.ts';
import { changedSlots, editsKey, initialText, noEdits } from './edits.ts';
import { type EventOf, type Outcome, outcomeOf } from './events.ts';

interface Props {
  event: EventOf<'confirmation'>;
  /** False once the talk has moved on, when a typed "yes" may answer something else. */
  live?: boolean;
}

function NoteLine({ note: { tone, text, link, action } }: { note: Note }) {
  const { words } = useLocale();
  const { choose } = useControls();
  const Icon = tone === 'warning' ? TriangleAlert : Info;
  return (
    <div
      className={classes('flex gap-2 rounded-lg px-3 py-2 text-sm', tone === 'warning' ? tones.warn : tones.neutral)}
    >
      <Icon className="mt-0.5" />
      <div className="flex min-w-0 flex-wrap gap-x-3 gap-y-1">
        <Text className="text-ink">{text}</Text>
        {link && (
          <Link to={link} className="link">
            {words.confirmation.read}
          </Link>
        )}
        {action && (
          <button type="button" className="link text-left" onClick={() => choose(action)}>
            {action.label}
          </button>
        )}
      </div>
    </div>
  );
}

/** Not modal, and it leaves the focus in the composer: "yes" or a correction can be typed instead. */
function OpenDialog({ event, live }: Props) {
  const { words } = useLocale();
  const id = useId();
  const controls = useControls();
  const [edits, setEdits] = useUnsent(sessionStorage, editsKey(event.dialog), noEdits);
  const slots = changedSlots(event.fields, event.slots, edits);
  const edited = Object.keys(slots).length > 0;
  const answer = useMutation({
    mutationFn: (body: Omit<ChatAnswer, 'dialog'>) => controls.answer({ dialog: event.dialog, ...body }),
  });
  const question = event.headline ?? event.text;
  const saving = answer.isPending ? answer.variables.answer : null;

  return (
    <div
      role="dialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-question`}
      className={classes('card shadow-float', event.danger && 'border-danger/50')}
    >
      <Form busy={answer.isPending} onSubmit={() => answer.mutate({ answer: 'confirm', ...(edited && { slots }) })}>
        <div className="grid grid-cols-1 gap-3.5 p-4">
          <div>
            <h2 id={`${id}-title`} className="flex items-center gap-2 font-semibold text-lg">
              {event.danger && <TriangleAlert className="text-danger-ink" />}
              {event.title}
            </h2>
            <div id={`${id}-question`} hidden={question === `${event.title}?`}>
              <Text className={event.danger ? undefined : 'text-muted'}>{question}</Text>
            </div>
          </div>
          {event.quote && <Quote label={words.confirmation.youSaid}>{event.quote}</Quote>}
          <div className="grid grid-cols-1 gap-1.5 empty:hidden">
            {event.notes.map((note) => (
              <NoteLine key={note.text} note={note} />
            ))}
          </div>
          <div className="grid gap-2">
            {event.fields.map((field) => (
              <ConfirmationField
                key={field.name}
                field={field}
                text={edits[field.name] ?? initialText(field, event.slots)}
                locked={answer.isPending}
                onChange={(text) => setEdits({ ...edits, [field.name]: text })}
              />
            ))}
          </div>
        </div>
        <div className="sticky bottom-0 flex flex-wrap items-center justify-end gap-2 rounded-b-xl border-t bg-raised px-4 py-3">
          <Problem error={answer.error} className="w-full" />
          <p className="mr-auto text-muted text-xs empty:hidden max-sm:w-full">{live && words.confirmation.typeHint}</p>
          <Button
            busy={saving === 'cancel'}
            disabled={saving === 'confirm'}
            onClick={() => answer.mutate({ answer: 'cancel' })}
          >
            {words.confirmation.decline}
          </Button>
          <Button
            type="submit"
            look={event.danger ? 'danger' : 'primary'}
            busy={saving === 'confirm'}
            disabled={saving === 'cancel'}
          >
            {event.button}
          </Button>
        </div>
      </Form>
    </div>
  );
}

/** The values are left out: they may have been edited, and the result shows the true ones. */
function ClosedDialog({ event, outcome }: Props & { outcome: Outcome }) {
  const { words } = useLocale();
  return (
    <p className="flex min-h-6 items-center gap-2 text-muted text-sm">
      {outcome === 'confirmed' ? <Check className="text-good-ink" /> : <Minus />}
      <span className="truncate font-medium">{event.title}</span>
      <span aria-hidden>·</span>
      <span className="shrink-0">{words.confirmation.outcomes[outcome]}</span>
    </p>
  );
}

function UnansweredDialog({ event, live }: Props) {
  const deadline = Date.parse(event.expiresAt);
  const [expired, setExpired] = useState(Date.now() >= deadline);

  // A clock that is checked, unlike one long timer, is still right after the computer has slept.
  useEffect(() => {
    if (expired) return;
    const timer = setInterval(() => setExpired(Date.now() >= deadline), 1_000);
    return () => clearInterval(timer);
  }, [expired, deadline]);

  return expired ? <ClosedDialog event={event} outcome="expired" /> : <OpenDialog event={event} live={live} />;
}

export function Confirmation({ event, live, closer }: Props & { closer?: ChatEvent }) {
  return closer ? (
    <ClosedDialog event={event} outcome={outcomeOf(event, closer)} />
  ) : (
    <UnansweredDialog event={event} live={live} />
  );
}
