import { SquareSlash } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import type { Command, Commands } from '../../server/protocol/chat.ts';
import { useResource } from '../client/queries.ts';
import { IconButton } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import type { Draft } from '../ui/draft.ts';
import { isComposing } from '../ui/form.tsx';
import { Failed, Loading } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { matching, soughtIn } from './commands.ts';

/** The menu opens on "/" or from its button. The focus stays where it is, so that typing goes on to narrow the list. */
export function useCommandMenu(draft: Draft, onStart: (command: Command) => void) {
  const id = useId();
  const [state, setState] = useState({ text: draft.text, shown: false, place: 0 });
  const sought = soughtIn(draft.text);
  if (state.text !== draft.text) setState({ text: draft.text, shown: sought !== undefined, place: 0 });

  const query = useResource<Commands>('/api/chat/commands', undefined, { enabled: state.shown });
  const commands = matching(query.data?.commands ?? [], sought ?? '');
  // With nothing to offer it steps aside, and Enter sends what was typed.
  const open = state.shown && (commands.length > 0 || !sought);
  const active = open ? commands[state.place] : undefined;
  const show = (shown: boolean) => setState({ text: draft.text, shown, place: 0 });

  function start(command: Command) {
    show(false);
    if (sought !== undefined) draft.setText('');
    onStart(command);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!open || event.shiftKey || isComposing(event.nativeEvent)) return;
    const move = (by: number) => setState({ ...state, place: (state.place + by + commands.length) % commands.length });
    const keys: Record<string, (() => void) | undefined> = {
      Escape: () => show(false),
      ArrowDown: active && (() => move(1)),
      ArrowUp: active && (() => move(-1)),
      Enter: active && (() => start(active)),
      Tab: active && sought !== undefined ? () => draft.setText(`/${active.name} `) : undefined,
    };
    const act = keys[event.key];
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }

  const field: ComponentProps<'textarea'> = {
    'aria-autocomplete': 'list',
    'aria-controls': active && id,
    'aria-activedescendant': active && `${id}-${active.name}`,
  };
  return { id, open, query, commands, active, field, canComplete: sought !== undefined, show, start, onKeyDown };
}

interface MenuProps {
  menu: ReturnType<typeof useCommandMenu>;
}

export function CommandButton({ menu, onOpen }: MenuProps & { onOpen: () => void }) {
  const { words } = useLocale();
  return (
    <IconButton
      data-commands
      icon={SquareSlash}
      label={words.chat.commands}
      aria-haspopup="listbox"
      aria-expanded={menu.open}
      onClick={() => {
        menu.show(!menu.open);
        onOpen();
      }}
    />
  );
}

/** Drawn only while it is open. */
export function CommandMenu({ menu }: MenuProps) {
  const { words, language } = useLocale();
  const { id, query, commands, active, show } = menu;
  const activeRow = useRef<HTMLButtonElement>(null);

  useEffect(() => void (active && activeRow.current?.scrollIntoView({ block: 'nearest' })), [active]);
  useEffect(() => {
    const closeOutside = ({ target }: Event) => {
      if (target instanceof Element && !target.closest('[data-commands], textarea')) show(false);
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin']) document.addEventListener(type, closeOutside, listening);
    return () => listening.abort();
  }, [show]);

  return (
    <div data-commands className="card absolute inset-x-0 bottom-full z-20 mb-2 animate-rise text-sm shadow-float">
      {!query.data && (query.error ? <Failed error={query.error} onRetry={query.refetch} /> : <Loading />)}
      {query.data && !active && <p className="px-3 py-2.5 text-muted">{words.chat.noCommands}</p>}
      {active && (
        <div
          id={id}
          role="listbox"
          aria-label={words.chat.commands}
          className="max-h-[min(19rem,38dvh)] overflow-y-auto p-1"
        >
          {commands.map((command) => (
            <button
              key={command.name}
              ref={command === active ? activeRow : undefined}
              id={`${id}-${command.name}`}
              type="button"
              role="option"
              aria-selected={command === active}
              tabIndex={command === active ? 0 : -1}
              className={classes(
                'row flex w-full items-baseline justify-between gap-x-4 rounded-md px-2.5 py-1.5 text-left max-sm:flex-col',
                command === active && 'bg-wash',
              )}
              // Keeps the focus, and so a phone's keyboard, where it is.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => menu.start(command)}
            >
              <span className="wrap-anywhere font-medium">{command.title[language]}</span>
              <span className="wrap-anywhere text-muted text-xs">/{command.name}</span>
            </button>
          ))}
        </div>
      )}
      {active && menu.canComplete && (
        <p className="pointer-coarse:hidden border-t px-3.5 py-1.5 text-muted text-xs">{words.chat.commandKeys}</p>
      )}
    </div>
  );
}
