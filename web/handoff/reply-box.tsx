import { MessageSquareText } from 'lucide-react';
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import type { Handoff, SavedReply } from '../../server/protocol/handoffs.ts';
import { IconButton } from '../ui/button.tsx';
import { Composer } from '../ui/composer.tsx';
import type { Draft } from '../ui/draft.ts';
import { isComposing } from '../ui/form.tsx';
import { useHandoffCall, useSavedReplies } from './queries.ts';
import { useHandoffWords } from './words.ts';

/** A slash that starts a word, and the search after it. A Chinese keyboard types 、 with that key. */
const SEARCH = /(?:(?<=^|\s)[/／]|^、)(\S{0,40})$/;
const MOST_SHOWN = 6;

function matching(replies: SavedReply[], search: string) {
  const has = (text: string) => text.toLowerCase().includes(search.toLowerCase());
  const found = [...replies.filter(({ title }) => has(title)), ...replies.filter(({ text }) => has(text))];
  return [...new Set(found)].slice(0, MOST_SHOWN);
}

export function ReplyBox({ handoff: { id, person }, draft }: { handoff: Handoff; draft: Draft }) {
  const names = useHandoffWords();
  const send = useHandoffCall(`/api/handoffs/${id}/messages`);
  const replies = useSavedReplies().data?.replies ?? [];
  const field = useRef<HTMLTextAreaElement>(null);
  const list = useId();
  // It holds for one text only, so typing starts again from the first match. Null once Escape has closed the list.
  const [pointer, setPointer] = useState<{ text: string; place: number | null }>();

  const search = SEARCH.exec(draft.text);
  const place = pointer?.text === draft.text ? pointer.place : 0;
  const offered = search && place !== null ? matching(replies, search[1] ?? '') : [];
  const current = offered[place ?? 0];
  const filled = ({ text }: SavedReply) => text.replaceAll('{name}', () => person.name);

  useEffect(() => field.current?.focus(), []);
  useEffect(() => {
    const aria = { 'aria-controls': list, 'aria-activedescendant': `${list}-${current?.id}` };
    for (const [name, value] of Object.entries(aria)) {
      if (current) field.current?.setAttribute(name, value);
      else field.current?.removeAttribute(name);
    }
  }, [list, current]);

  function write(text: string) {
    draft.setText(text);
    setPointer(undefined);
    field.current?.focus();
  }

  const insert = (reply: SavedReply) => write(draft.text.slice(0, search?.index) + filled(reply));

  function steer(event: KeyboardEvent) {
    if (!current || event.target !== field.current || event.shiftKey || isComposing(event.nativeEvent)) return;
    const move = (step: number) => () =>
      setPointer({ text: draft.text, place: (offered.indexOf(current) + step + offered.length) % offered.length });
    const act = {
      ArrowDown: move(1),
      ArrowUp: move(-1),
      Enter: () => insert(current),
      Tab: () => insert(current),
      Escape: () => setPointer({ text: draft.text, place: null }),
    }[event.key];
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }

  return (
    <div onKeyDownCapture={steer}>
      {current && (
        <div id={list} role="listbox" aria-label={names.replies.title} className="card mb-2 animate-rise p-1">
          {offered.map((reply) => (
            <button
              key={reply.id}
              id={`${list}-${reply.id}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={reply === current}
              onClick={() => insert(reply)}
              className="flex w-full gap-3 rounded-md px-2.5 py-1.5 text-left hover:bg-wash aria-selected:bg-accent-soft"
            >
              <span className="max-w-1/2 shrink-0 truncate font-medium">{reply.title}</span>
              <span className="truncate text-muted">{filled(reply)}</span>
            </button>
          ))}
        </div>
      )}
      <Composer
        ref={field}
        draft={draft}
        label={names.replyTo(person.name)}
        placeholder={names.hint}
        saving={send}
        onSend={() => send.mutate({ text: draft.text }, { onSuccess: draft.clear })}
      >
        {replies.length > 0 && (
          <IconButton
            icon={MessageSquareText}
            label={names.replies.insert}
            onClick={() => write(search ? draft.text : `${draft.text.trimEnd()} /`.trimStart())}
          />
        )}
      </Composer>
    </div>
  );
}
