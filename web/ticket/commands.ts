import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { TicketCommand } from '../../server/protocol/requests.ts';
import type { TicketDetail, TicketSummary } from '../../server/protocol/tickets.ts';
import { get, post } from '../client/api.ts';
import { pathsChangedBy, refetch } from '../client/queries.ts';
import { useToast } from '../ui/toast.tsx';
import { useTicketWords } from './words.ts';

export const readTicket = (key: string) => get<TicketDetail>(`/api/tickets/${key}`);

export const sendCommand = (key: string, command: TicketCommand) =>
  post<{ ticket: TicketSummary; approval: string | null }>(`/api/tickets/${key}/actions`, command);

/** Sends commands with the version that the reader saw, so that none overwrites a change that they did not. */
export function useCommand({ key, version }: TicketSummary, onError?: (error: Error) => unknown) {
  const names = useTicketWords();
  const queries = useQueryClient();
  const toast = useToast();
  return useMutation({
    mutationFn: (command: TicketCommand) => sendCommand(key, { ...command, version }),
    onSuccess({ approval }, { action }) {
      if (approval) toast(names.needsApproval);
      else if (action === 'remind') toast(names.reminded);
      else toast(action === 'rate' ? names.rating.thanks : names.updated(key));
    },
    onError,
    onSettled: () => refetch(queries, ...pathsChangedBy({ kind: 'ticket', key })),
  });
}

/** For a command that needs no dialog. A refusal shows as a toast. */
export function useQuickCommand(ticket: TicketSummary) {
  const toast = useToast();
  return useCommand(ticket, (error) => toast(error));
}
