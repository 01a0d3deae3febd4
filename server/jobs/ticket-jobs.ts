import { closeSolvedTickets, retimeOpenTickets, watchOpenTickets } from '../desk/tickets/upkeep.ts';
import type { Job, JobContext } from './scheduler.ts';

export const ticketJobs = ({ desk }: JobContext): Job[] => [
  {
    name: 'watch open tickets',
    schedule: '* * * * *',
    async run() {
      // Catches a ticket that was being saved while the settings changed.
      await retimeOpenTickets(desk);
      await watchOpenTickets(desk);
    },
  },
  { name: 'close solved tickets', schedule: '*/15 * * * *', run: () => closeSolvedTickets(desk) },
];
