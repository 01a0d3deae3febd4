import { ChevronDown, ChevronUp } from 'lucide-react';
import { useLocation, useNavigate } from 'react-router';
import { IconButton } from '../ui/button.tsx';
import type { Shortcut } from '../ui/shortcuts.tsx';
import type { Homecoming, Trail } from './trail.ts';
import { useTicketWords } from './words.ts';

/** The ways from a ticket to the list that it was opened from, and to its neighbours there. */
export function useNeighbours(key: string) {
  const names = useTicketWords();
  const navigate = useNavigate();
  const trail: Trail = useLocation().state ?? { search: '', keys: [] };
  const place = trail.keys.indexOf(key);
  const list = { to: `/tickets${trail.search}`, state: { from: key } satisfies Homecoming };

  function step(distance: number) {
    const neighbour = trail.keys[place + distance];
    if (neighbour) void navigate(`/tickets/${neighbour}`, { state: trail, replace: true });
  }

  const shortcuts: Shortcut[] = [
    { keys: ['j'], label: names.next, run: () => step(1) },
    { keys: ['k'], label: names.previous, run: () => step(-1) },
    { keys: ['u'], label: names.back, run: () => navigate(list.to, { state: list.state }) },
  ];
  const stepper = trail.keys.length > 1 && (
    <div className="flex items-center">
      <span className="mr-2 text-muted text-sm tabular-nums">{names.place(place + 1, trail.keys.length)}</span>
      <IconButton icon={ChevronUp} label={names.previous} disabled={place === 0} onClick={() => step(-1)} />
      <IconButton
        icon={ChevronDown}
        label={names.next}
        disabled={place === trail.keys.length - 1}
        onClick={() => step(1)}
      />
    </div>
  );
  return { list, shortcuts, stepper };
}
