import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { OutageBoard, ServiceStatus } from '../../server/protocol/outages.ts';
import { get } from '../client/api.ts';
import { refetch } from '../client/queries.ts';
import type { Tone } from '../ui/badge.tsx';

const PATH = '/api/outages';
const POLL_MS = 15_000;

export const stateTones: Record<ServiceStatus['state'], Tone> = {
  up: 'good',
  degraded: 'warn',
  down: 'danger',
  maintenance: 'accent',
};

/** Polled, because maintenance begins by the clock, and only handlers are sent changes. */
export const useBoard = () =>
  useQuery({ queryKey: [PATH], queryFn: () => get<OutageBoard>(PATH), refetchInterval: POLL_MS });

/** A call after which the board is read again. */
export function useBoardChange<Input = void>(
  call: (input: Input) => Promise<unknown>,
  onError?: (error: Error) => void,
) {
  const queries = useQueryClient();
  return useMutation({ mutationFn: call, onError, onSettled: () => refetch(queries, PATH) });
}
