import { ArrowDown } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { HandoffBanner } from '../handoff/banner.tsx';
import { IconButton } from '../ui/button.tsx';
import { Composer } from '../ui/composer.tsx';
import { useDraft } from '../ui/draft.ts';
import { DropZone } from '../ui/files.tsx';
import { useFollow } from '../ui/follow.ts';
import { useTitle } from '../ui/page.tsx';
import { Failed, Loading } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { CommandButton, CommandMenu, useCommandMenu } from './command-menu.tsx';
import { type Controls, ControlsContext } from './controls.ts';
import type { Outgoing } from './conversation.ts';
import { useConversation } from './conversation-context.tsx';
import { openEdits } from './edits.ts';
import { MyTickets } from './my-tickets.tsx';
import { Greeting, StartersMenu } from './starters.tsx';
import { Transcript } from './transcript.tsx';

/** On a touch screen, taking the focus would cover the answer with a keyboard. */
function focusUnlessTouch(field: HTMLElement | null) {
  if (!matchMedia('(pointer: coarse)').matches) field?.focus();
}

export function ChatPage() {
  const { words, language } = useLocale();
  const { conversation, loaded, error, events, outbox, hasOlder } = useConversation();
  const draft = useDraft('chat');
  const { scroller, content, away, toEnd } = useFollow();
  const composer = useRef<HTMLTextAreaElement>(null);
  const isNew = loaded && !hasOlder && outbox.length === 0 && events.every(({ type }) => type === 'notice');

  useTitle(words.nav.chat);
  useEffect(() => focusUnlessTouch(composer.current), []);

  /** The button that was pressed is about to go, so the focus needs a new home. */
  function carryOn() {
    toEnd();
    focusUnlessTouch(composer.current);
  }

  function send(message: Omit<Outgoing, 'id'>) {
    void conversation.send(message);
    carryOn();
  }

  const say = (text: string) => send({ text, files: [] });

  const controls: Controls = {
    choose: ({ label, skill, slots }) => send({ text: label, files: [], choice: { skill, slots } }),
    answer: (answer) => conversation.answer(answer).then(carryOn),
    attach(files) {
      draft.attach(files);
      focusUnlessTouch(composer.current);
    },
  };

  const menu = useCommandMenu(draft, ({ name, title }) => controls.choose({ label: title[language], skill: name }));

  return (
    <div className="flex min-h-0 flex-1">
      <DropZone onFiles={controls.attach} className="flex min-w-0 flex-1 flex-col">
        <h1 className="sr-only">{words.nav.chat}</h1>
        <div ref={scroller} className="relative min-h-0 flex-1 scroll-pb-24 overflow-y-auto [overflow-anchor:none]">
          <div ref={content} className="mx-auto flex min-h-full max-w-3xl flex-col px-4 py-6 md:px-6">
            {!loaded && (error ? <Failed error={error} onRetry={conversation.sync} /> : <Loading />)}
            {isNew && <Greeting onSay={say} />}
            {loaded && (
              <ControlsContext value={controls}>
                <Transcript scroller={scroller} />
              </ControlsContext>
            )}
          </div>
        </div>
        <div className="relative mx-auto w-full max-w-3xl px-3 pb-3 md:px-6 md:pb-5">
          {away && (
            <IconButton
              look="plain"
              icon={ArrowDown}
              label={words.chat.latest}
              onClick={carryOn}
              className="absolute -top-12 left-1/2 -translate-x-1/2 animate-rise"
            />
          )}
          <HandoffBanner onLeft={carryOn} />
          <div className="relative" onKeyDownCapture={menu.onKeyDown}>
            {menu.open && <CommandMenu menu={menu} />}
            <Composer
              field={menu.field}
              ref={composer}
              draft={draft}
              label={words.chat.message}
              placeholder={words.chat.placeholder}
              takesFiles
              onSend={() => {
                send({ text: draft.text.trim(), files: draft.files, edits: openEdits(events, sessionStorage) });
                draft.clear();
              }}
            >
              <CommandButton menu={menu} onOpen={() => focusUnlessTouch(composer.current)} />
              {!isNew && <StartersMenu onSay={say} />}
            </Composer>
          </div>
        </div>
      </DropZone>
      <MyTickets />
    </div>
  );
}
