import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { Presence } from '../../server/protocol/handoffs.ts';
import { post } from '../client/api.ts';
import { refetch } from '../client/queries.ts';
import { classes } from '../ui/classes.ts';
import { useToast } from '../ui/toast.tsx';
import { alertPermission, useAlerts } from './alerts.ts';
import { presence, usePresence } from './queries.ts';
import { useHandoffWords } from './words.ts';

export function AvailabilitySwitch({ className }: { className?: string }) {
  const names = useHandoffWords();
  const queries = useQueryClient();
  const toast = useToast();
  const available = usePresence().data?.available ?? false;
  const change = useMutation({
    mutationFn: (available: boolean) => post<Presence>(presence, { available }),
    onSuccess: () => refetch(queries, presence),
    onError: toast,
  });

  function toggle() {
    // Browsers only ask in answer to a click.
    if (!available && alertPermission() === 'default') void Notification.requestPermission();
    change.mutate(!available);
  }

  return (
    <button
      type="button"
      role="switch"
      aria-checked={available}
      onClick={toggle}
      className={classes(
        'group flex h-8.5 shrink-0 items-center justify-between gap-2.5 rounded-lg px-2.5 font-medium text-muted text-sm transition-colors hover:text-ink aria-checked:text-ink',
        className,
      )}
    >
      <span>
        {names.available} <span className="sr-only">{names.availableFor}</span>
      </span>
      <span className="flex h-4.5 w-8 rounded-full bg-muted p-0.5 transition-colors group-aria-checked:bg-good-ink">
        <span className="size-3.5 rounded-full bg-surface transition-transform group-aria-checked:translate-x-3.5" />
      </span>
    </button>
  );
}

/** In the navigation, so that alerts come on every page. A phone's bar has no room, and the queue has the switch. */
export function Availability() {
  useAlerts(usePresence().data?.available ?? false);
  return <AvailabilitySwitch className="mt-auto max-md:hidden" />;
}
