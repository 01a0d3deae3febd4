import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { io, type Socket } from 'socket.io-client';
import type { ClientEvents, ServerEvents } from '../../server/protocol/chat.ts';
import { pathsChangedBy, refetch } from './queries.ts';

export type DeskSocket = Socket<ServerEvents, ClientEvents>;

const RECONNECT_MS = 2_000;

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
    socket.on('desk:changed', (change) => void refetch(queries, ...pathsChangedBy(change)));
    connect();
    return () => {
      window.clearTimeout(retry);
      socket.off('connect', onConnect).off('disconnect', onLoss).off('connect_error', onLoss).off('desk:changed');
      socket.disconnect();
    };
  }, [socket, queries]);

  return { socket, offline };
}
