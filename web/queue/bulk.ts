import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { BulkResult, TicketSummary } from '../../server/protocol/tickets.ts';
import { post, Refusal } from '../client/api.ts';
import { refetch } from '../client/queries.ts';
import { sendCommand } from '../ticket/commands.ts';
import { useTicketWords } from '../ticket/words.ts';
import { useToast } from '../ui/toast.tsx';
import { useQueueWords } from './words.ts';

export type Order =
  | { action: 'reassign'; assignee: string }
  | { action: 'solve'; text?: string }
  | { action: 'merge'; into: string; follow: boolean };

async function carryOut(order: Order, shown: TicketSummary[]): Promise<BulkResult[]> {
  const tickets = shown.map(({ key, version }) => ({ key, version }));
  if (order.action !== 'merge') {
    return (await post<{ results: BulkResult[] }>('/api/tickets/bulk', { ...order, tickets })).results;
  }
  const results: BulkResult[] = [];
  for (const { key, version } of tickets.filter(({ key }) => key !== order.into)) {
    try {
      results.push({ key, ticket: (await sendCommand(key, { ...order, version })).ticket });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      results.push({ key, error });
    }
  }
  return results;
}

/** Gives one order to several tickets. If any refuses, it fails with a line for each that did. */
export function useBulk(onChanged: (keys: string[]) => unknown) {
  const names = useQueueWords();
  const { updated } = useTicketWords();
  const queries = useQueryClient();
  const toast = useToast();
  return useMutation({
    async mutationFn({ order, tickets }: { order: Order; tickets: TicketSummary[] }) {
      const results = await carryOut(order, tickets);
      const changed = results.filter((result) => 'ticket' in result).map(({ key }) => key);
      const refusals = results
        .filter((result) => 'error' in result)
        .map(({ key, error: { message } }) => (message.includes(key) ? message : `${key}: ${message}`));
      await onChanged(changed);
      if (refusals.length === 0)
        return toast(changed.length === 1 ? updated(changed.join()) : names.changed(changed.length));
      const heading = results.length > 1 ? [names.partly(changed.length, results.length)] : [];
      throw new Refusal({ code: 'conflict', message: [...heading, ...refusals].join('\n') });
    },
    onSettled: () => refetch(queries, '/api/tickets', '/api/tickets/counts'),
  });
}
