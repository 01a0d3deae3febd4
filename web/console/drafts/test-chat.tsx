import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { RotateCcw, SendHorizontal } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { type Role, roles } from '../../../server/protocol/basics.ts';
import type { ChatEvent } from '../../../server/protocol/chat.ts';
import { reviewLimits, type TestChat, type TestMove } from '../../../server/protocol/review.ts';
import { post } from '../../client/api.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Input, Select } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Section } from '../../ui/section.tsx';
import { Problem } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import type { Editing } from './editing.ts';
import { pathOf } from './parts.tsx';
import { useDraftWords } from './words.ts';

/** Only the last answer has `onMove`, and with it its buttons. */
function Answer({ event, onMove }: { event: ChatEvent; onMove?: (move: TestMove) => void }) {
  const { words } = useLocale();
  const choices = ('options' in event && event.options) || event.actions || [];
  return (
    <div className="grid justify-items-start gap-1.5">
      {'skill' in event && <p className="font-mono text-muted text-xs">{event.skill}</p>}
      <p className="typed">{event.text}</p>
      {onMove && (
        <div className="flex flex-wrap gap-2 empty:hidden">
          {event.type === 'confirmation' && (
            <>
              <Button onClick={() => onMove({ answer: 'confirm' })}>{event.button}</Button>
              <Button onClick={() => onMove({ answer: 'cancel' })}>{words.common.cancel}</Button>
            </>
          )}
          {choices.map(({ label, ...choice }) => (
            <Button key={label} onClick={() => onMove({ text: label, choice })}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

export function TestChatSection({ editing: { draft, edits } }: { editing: Editing }) {
  const words = useDraftWords().chat;
  const { words: common } = useLocale();
  const [role, setRole] = useState<Role>('employee');
  const [typed, setTyped] = useState('');
  // The edits go with each move, so that typing in the editor trains no router.
  const [asked, setAsked] = useState({ moves: [] as TestMove[], files: edits });
  const { moves } = asked;
  const chat = useQuery({
    queryKey: [`${pathOf(draft)}/chat`, asked, role],
    queryFn: () => post<TestChat>(`${pathOf(draft)}/chat`, { ...asked, role }),
    enabled: moves.length > 0,
    placeholderData: moves.length > 1 ? keepPreviousData : undefined,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const turns = chat.data?.turns ?? [];
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [moves, chat.data]);

  const isFull = moves.length >= reviewLimits.moves;
  const move = (next: TestMove) =>
    setAsked({ moves: [...(chat.isError ? moves.slice(0, -1) : moves), next], files: edits });
  function send() {
    if (!typed.trim()) return;
    move({ text: typed });
    setTyped('');
  }
  const tools = (
    <span className="flex gap-1">
      <Select
        aria-label={words.role}
        options={roles.map((value) => ({ value, label: common.roles[value] }))}
        value={role}
        onChange={({ target }) => setRole(roles.find((each) => each === target.value) ?? role)}
      />
      <IconButton icon={RotateCcw} label={words.restart} onClick={() => setAsked({ moves: [], files: edits })} />
    </span>
  );
  return (
    <Section title={words.title} lead={words.lead} tools={tools}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={log} role="log" tabIndex={0} className="grid max-h-96 gap-3 overflow-y-auto p-4 -outline-offset-2">
        {moves.length === 0 && <p className="text-muted">{words.empty}</p>}
        {moves.map((made, index) => {
          const { events = [], held = [] } = turns[index] ?? {};
          const answers = events.filter(({ type }) => type !== 'user_message');
          const isOpen = index === moves.length - 1 && !isFull;
          return (
            <div key={index} className="grid gap-3">
              <p className="typed max-w-[85%] justify-self-end rounded-xl bg-accent-soft px-3 py-1.5">
                {'text' in made ? made.text : words.answers[made.answer]}
              </p>
              {answers.map((event) => (
                <Answer key={event.seq} event={event} onMove={isOpen && event === answers.at(-1) ? move : undefined} />
              ))}
              {held.length > 0 && (
                <p className="rounded-lg bg-warn-soft px-3 py-1.5 text-sm text-warn-ink">
                  {words.held(held.join(', '))}
                </p>
              )}
            </div>
          );
        })}
        {chat.isFetching && <p className="animate-pulse text-muted text-sm">{words.waiting}</p>}
        <Problem error={chat.error} />
      </div>
      <Form className="flex gap-2 p-3" busy={chat.isFetching} onSubmit={send}>
        <Input
          aria-label={words.message}
          placeholder={isFull ? words.full : words.message}
          disabled={isFull}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <IconButton type="submit" look="plain" icon={SendHorizontal} label={words.send} disabled={isFull} />
      </Form>
    </Section>
  );
}
