import { Keyboard } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocale } from '../words/locale.ts';
import { IconButton } from './button.tsx';
import { Checkbox } from './fields.tsx';
import { isComposing } from './form.tsx';
import { Modal } from './modal.tsx';

export interface Shortcut {
  /** As `KeyboardEvent.key` names them. */
  keys: string[];
  label: string;
  run: (key: string) => void;
  /** Whether holding the key down runs it again. */
  repeats?: boolean;
}

const en = {
  title: 'Keyboard shortcuts',
  lead: 'They rest while you type. Esc leaves a text box.',
  on: 'Use shortcuts in this browser',
};
const zh: typeof en = {
  title: '键盘快捷键',
  lead: '输入文字时不会触发。按 Esc 可离开输入框。',
  on: '在此浏览器中启用快捷键',
};

const OFF_KEY = 'deskhand.shortcuts-off';
const TEXT_FIELD = 'textarea, select, input:not([type=checkbox], [type=radio])';
const keyCaps: Record<string, string> = { ArrowDown: '↓', ArrowUp: '↑', Escape: 'Esc' };

function obey(shortcuts: Shortcut[], event: KeyboardEvent) {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || event.defaultPrevented || isComposing(event)) return;
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('[role=dialog], [role=menu]')) return;
  if (target.matches(TEXT_FIELD)) return key === 'Escape' ? target.blur() : undefined;
  if (target.matches('[type=radio]') && key.startsWith('Arrow')) return;

  const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
  if (!shortcut || (event.repeat && !shortcut.repeats)) return;
  event.preventDefault();
  shortcut.run(key);
}

/** Listens for a page's shortcuts, and draws the button that lists them. They can be switched off, for speech input. */
export function Shortcuts({ shortcuts }: { shortcuts: Shortcut[] }) {
  const names = { en, zh }[useLocale().language];
  const [listing, setListing] = useState(false);
  const [on, setOn] = useState(() => localStorage.getItem(OFF_KEY) !== 'true');
  const all = [...shortcuts, { keys: ['?'], label: names.title, run: () => setListing(true) }];

  const onKey = useEffectEvent((event: KeyboardEvent) => on && obey(all, event));
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  function switchTo(wanted: boolean) {
    localStorage.setItem(OFF_KEY, String(!wanted));
    setOn(wanted);
  }

  return (
    <>
      <IconButton icon={Keyboard} label={names.title} className="max-md:hidden" onClick={() => setListing(true)} />
      {listing && (
        <Modal title={names.title} description={names.lead} onClose={() => setListing(false)}>
          <dl className="mb-4 grid gap-2 border-b pb-4">
            {all.map(({ keys, label }) => (
              <div key={label} className="flex items-center justify-between gap-4">
                <dt>{label}</dt>
                <dd className="flex gap-1">
                  {keys.map((key) => (
                    <kbd
                      key={key}
                      className="min-w-6 rounded-md border border-edge bg-wash px-1.5 text-center font-sans text-sm"
                    >
                      {keyCaps[key] ?? key}
                    </kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
          <Checkbox label={names.on} checked={on} onChange={({ target }) => switchTo(target.checked)} />
        </Modal>
      )}
    </>
  );
}
