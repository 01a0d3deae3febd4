import { Lightbulb } from 'lucide-react';
import type { Starters } from '../../server/protocol/chat.ts';
import { useResource } from '../client/queries.ts';
import { usePerson } from '../client/session.ts';
import { Logo } from '../ui/avatar.tsx';
import { IconButton } from '../ui/button.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { useLocale } from '../words/locale.ts';

interface StartersProps {
  onSay: (text: string) => void;
}

const useStarters = () => useResource<Starters>('/api/chat/starters').data?.starters ?? [];

export function Greeting({ onSay }: StartersProps) {
  const { words } = useLocale();
  const { name } = usePerson();
  const starters = useStarters();
  return (
    <div data-start className="my-auto animate-rise pb-6">
      <Logo className="mb-5 size-10 max-sm:hidden" />
      <h2 className="font-semibold text-2xl tracking-tight md:text-3xl">{words.chat.greeting(name)}</h2>
      <p className="mt-2 text-lg text-muted">{words.chat.lead}</p>
      <ul aria-label={words.chat.ideas} className="mt-7 grid gap-2 sm:grid-cols-2">
        {starters.map(({ title, text }) => (
          <li key={text} className="grid sm:last:odd:col-span-2">
            <button type="button" className="card row flex flex-col px-4 py-3 text-left" onClick={() => onSay(text)}>
              <span className="font-medium">{title}</span>
              <span className="text-muted text-sm">{text}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function StartersMenu({ onSay }: StartersProps) {
  const { words } = useLocale();
  const starters = useStarters();
  if (starters.length === 0) return null;
  return (
    <Menu side="top" trigger={<IconButton icon={Lightbulb} label={words.chat.ideas} />}>
      {starters.map(({ title, text }) => (
        <MenuItem key={text} onSelect={() => onSay(text)}>
          <span>
            <span className="block font-medium">{title}</span>
            <span className="text-muted">{text}</span>
          </span>
        </MenuItem>
      ))}
    </Menu>
  );
}
