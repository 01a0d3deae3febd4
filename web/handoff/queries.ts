import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { Handoff, HandoffSummary, OwnHandoff, Presence, SavedReply } from '../../server/protocol/handoffs.ts';
import type { PersonRef } from '../../server/protocol/people.ts';
import { get, post } from '../client/api.ts';
import { refetch, useResource } from '../client/queries.ts';

const HEARTBEAT_MS = 20_000;

const queue = '/api/handoffs';
export const presence = '/api/presence';
export const savedReplies = '/api/saved-replies';

/** Keyed under the queue, so that it is read again whenever the socket says that a hand-off has changed. */
const useLive = <Answer>(path: string) => useQuery({ queryKey: [queue, path], queryFn: () => get<Answer>(path) });

export const useHandoffs = () => useLive<{ handoffs: HandoffSummary[] }>(queue);
export const useHandoff = (id: string) => useLive<{ handoff: Handoff }>(`${queue}/${encodeURIComponent(id)}`);
export const useOwnHandoff = () => useLive<{ handoff: OwnHandoff | null }>('/api/chat/handoff');
export const useSavedReplies = () => useResource<{ replies: SavedReply[] }>(savedReplies);

/** Asking is also how the desk learns that this page is still open. */
export const usePresence = () =>
  useQuery({
    queryKey: [presence],
    queryFn: () => post<Presence>(presence),
    refetchInterval: HEARTBEAT_MS,
    refetchIntervalInBackground: true,
  });

/** A call that changes a hand-off. A refused one shows what has happened instead. */
export function useHandoffCall(path: string) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (body: object) => post<{ handoff: HandoffSummary }>(path, body),
    onSettled: () => void refetch(queries, queue),
  });
}

export const pageOf = ({ id }: HandoffSummary) => `/handoffs?with=${id}`;

export const isHeldBy = ({ handler }: HandoffSummary, { email }: PersonRef) => handler?.email === email;

/** It waits for anyone, or for this handler's next words. */
export const needs = (handoff: HandoffSummary, handler: PersonRef) =>
  handoff.status === 'waiting'
    ? handoff.person.email !== handler.email
    : isHeldBy(handoff, handler) && handoff.unansweredSince !== null;
