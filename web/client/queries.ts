import { keepPreviousData, MutationCache, QueryCache, QueryClient, useQuery } from '@tanstack/react-query';
import type { Approval, DeskChange } from '../../server/protocol/desk.ts';
import type { DeskSettings } from '../../server/protocol/settings.ts';
import { get, hasStatus, Refusal } from './api.ts';
import { handlesTickets, usePerson } from './session.ts';

export function createQueryClient() {
  const noticeSignOut = (error: Error) => {
    if (hasStatus(error, 401)) void refetch(client, '/api/session');
  };
  const client = new QueryClient({
    queryCache: new QueryCache({ onError: noticeSignOut }),
    mutationCache: new MutationCache({ onError: noticeSignOut }),
    defaultOptions: {
      // Offline, a call fails and says so, rather than waiting unseen and running later.
      queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && !(error instanceof Refusal) },
      mutations: { networkMode: 'always' },
    },
  });
  return client;
}

interface ResourceOptions {
  enabled?: boolean;
  refetchInterval?: number;
}

/** For an answer that holds deadlines, which pass with no event to say so. */
export const everyMinute: ResourceOptions = { refetchInterval: 60_000 };

/** Reads an API path. While new `parameters` load, the answer to the old ones stays on the screen. */
export function useResource<Answer>(path: string, parameters?: Record<string, string>, options?: ResourceOptions) {
  return useQuery({
    ...options,
    queryKey: [path, parameters],
    queryFn: () => get<Answer>(parameters ? `${path}?${new URLSearchParams(parameters)}` : path),
    placeholderData: parameters ? keepPreviousData : undefined,
  });
}

export const useApprovals = () => useResource<{ approvals: Approval[] }>('/api/approvals');

/** An employee may not read the settings, and gets no data. */
export const useDeskSettings = () =>
  useResource<DeskSettings>('/api/settings', undefined, { enabled: handlesTickets(usePerson()) });

/** Reads these paths again, whatever their parameters. */
export async function refetch(client: QueryClient, ...paths: string[]) {
  await Promise.all(paths.map((path) => client.invalidateQueries({ queryKey: [path] })));
}

export function pathsChangedBy(change: DeskChange): string[] {
  if (change.kind === 'ticket') return ['/api/tickets', '/api/tickets/counts', `/api/tickets/${change.key}`];
  if (change.kind === 'settings') return ['/api/settings', '/api/people', '/api/session', '/api/tickets'];
  if (change.kind === 'people') return ['/api/people', '/api/session'];
  return [`/api/${change.kind}`];
}
