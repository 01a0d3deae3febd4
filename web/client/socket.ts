import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { io, type Socket } from 'socket.io-client';
import type { ClientEvents, ServerEvents } from '../../server/protocol/chat.ts';
import type { DeskChange } from '../../server/protocol/desk.ts';
import { pathsChangedBy, refetch } from './queries.ts';

export type DeskSocket = Socket<ServerEvents, ClientEvents>;

const RECONNECT_MS = 2_000;
const GATHER_MS = 150;

/** A bulk command changes many tickets in a moment, which should cost one read of the list and not one for each. */
function gatheringRefetch(queries: QueryClient) {
  const stale = new Set<string>();
  function flush() {
    void refetch(queries, ...stale);
    stale.clear();
  }
  return (change: DeskChange) => {
    if (stale.size === 0) window.setTimeout(flush, GATHER_MS);
    for (const path of pathsChangedBy(change)) stale.add(path);
  };
}

/** Holds the page's one socket open, and keeps every query fresh through it. */
export function useDeskSocket() {
  const queries = useQueryClient();
  const [socket] = useState<DeskSocket>(() => io({ transports: ['websocket'], autoConnect: false }));
  const [offline, setOffline] = useState(false);

  useEffect(() => {
    let retry: number | undefined;
    const connect = () => socket.connect();
    const onConnect = () => {
      setOffline(false);
      void queries.invalidateQueries();
    };
    const onLoss = () => {
      setOffline(true);
      if (socket.active) return;
      // socket.io gives up when the server turns it away, as it does after a sign-out or a change of role.
      void refetch(queries, '/api/session');
      retry = window.setTimeout(connect, RECONNECT_MS);
    };

    socket.on('connect', onConnect).on('disconnect', onLoss).on('connect_error', onLoss);
    socket.on('desk:changed', gatheringRefetch(queries));
    connect();
    return () => {
      window.clearTimeout(retry);
      socket.off('connect', onConnect).off('disconnect', onLoss).off('connect_error', onLoss).off('desk:changed');
      socket.disconnect();
    };
  }, [socket, queries]);

  return { socket, offline };
}
