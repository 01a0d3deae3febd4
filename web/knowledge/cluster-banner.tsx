import { ChevronDown, TriangleAlert } from 'lucide-react';
import { useId } from 'react';
import { Link } from 'react-router';
import type { Cluster, Outage } from '../../server/protocol/outages.ts';
import { post, remove } from '../client/api.ts';
import { Button } from '../ui/button.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { Ago } from '../ui/time.tsx';
import { useToast } from '../ui/toast.tsx';
import { useBoardChange } from './board.ts';
import { useWords } from './words.ts';

const TICKETS_SHOWN = 8;

interface BannerProps {
  cluster: Cluster;
  outages: Outage[];
  onPost: () => void;
}

export function ClusterBanner({ cluster: { id, since, tickets }, outages, onPost }: BannerProps) {
  const names = useWords().cluster;
  const titleId = useId();
  const toast = useToast();
  const dismissing = useBoardChange(() => remove(`/api/clusters/${id}`), toast);
  const linking = useBoardChange(async (outage: Outage) => {
    await post(`/api/outages/${outage.id}/tickets`, { tickets: tickets.map(({ key }) => key) });
    toast(names.linked);
  }, toast);
  const linkable = outages.filter(({ kind, phase }) => kind !== 'maintenance' && phase === 'active');

  return (
    <section
      aria-labelledby={titleId}
      className="animate-rise rounded-xl border border-warn-ink/25 bg-warn-soft p-4 md:px-5"
    >
      <div className="flex items-start gap-2 text-warn-ink">
        <TriangleAlert className="mt-1" />
        <h2 id={titleId} className="mr-auto font-semibold text-lg">
          {names.title(tickets.length)}
        </h2>
        <Ago at={since} className="mt-1 shrink-0 text-xs" />
      </div>
      <ul className="my-3 grid grid-cols-1 gap-1 text-sm">
        {tickets.slice(0, TICKETS_SHOWN).map(({ key, title }) => (
          <li key={key} className="flex gap-2">
            <Link to={`/tickets/${key}`} className="link shrink-0">
              {key}
            </Link>
            <span className="truncate">{title}</span>
          </li>
        ))}
        {tickets.length > TICKETS_SHOWN && <li>{names.more(tickets.length - TICKETS_SHOWN)}</li>}
      </ul>
      <div className="flex flex-wrap gap-2">
        <Button look="primary" onClick={onPost}>
          {names.post}
        </Button>
        {linkable.length > 0 && (
          <Menu
            trigger={
              <Button busy={linking.isPending}>
                {names.link} <ChevronDown />
              </Button>
            }
          >
            {linkable.map((outage) => (
              <MenuItem key={outage.id} onSelect={() => linking.mutate(outage)}>
                {outage.title}
              </MenuItem>
            ))}
          </Menu>
        )}
        <Button busy={dismissing.isPending} onClick={() => dismissing.mutate()}>
          {names.dismiss}
        </Button>
      </div>
    </section>
  );
}
