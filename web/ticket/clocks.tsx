import { slaClocks, type TicketDetail } from '../../server/protocol/tickets.ts';
import { SlaBadge, SlaMeter } from '../ui/sla.tsx';
import { Time } from '../ui/time.tsx';
import { useLocale } from '../words/locale.ts';
import { Panel } from './panel.tsx';
import { useTicketWords } from './words.ts';

export function Clocks({ ticket }: { ticket: TicketDetail }) {
  const { words, format } = useLocale();
  const names = useTicketWords().clocks;
  return (
    <Panel title={names.title}>
      <ul className="grid gap-3.5">
        {slaClocks.map((clock) => {
          const sla = ticket.sla[clock];
          return (
            <li key={clock}>
              <p className="flex items-center justify-between gap-2">
                {names[clock]} <SlaBadge sla={sla} names={clock === 'response' ? names.answered : undefined} />
              </p>
              <SlaMeter sla={sla} />
              <p className="mt-0.5 flex justify-between gap-2 text-muted text-xs">
                {names.target(format.duration(sla.targetMinutes))}{' '}
                {sla.dueAt && <Time at={sla.dueAt}>{words.ticket.dueIn(format.moment(sla.dueAt))}</Time>}
              </p>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
