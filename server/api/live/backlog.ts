import type { Socket } from 'socket.io';

/** In characters. Far more than the answers to everything that one person may have in progress. */
export const largestBacklog = 16_000_000;

/** Hangs up on a client that has stopped reading. It catches up over HTTP when it connects again. */
export function limitBacklog(connection: Socket['conn']) {
  let unsent = 0;
  connection.on('flush', () => {
    unsent = 0;
  });
  connection.on('packetCreate', ({ data = '' }) => {
    unsent += data.length;
    if (unsent > largestBacklog) connection.close(true);
  });
}
