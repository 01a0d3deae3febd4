import { unavailable } from '../errors.ts';
import { forAnyone, type Route } from '../route.ts';
import type { Services } from '../services.ts';

/** It asks the database nothing, so it answers at once whatever state that is in. */
export const healthRoutes = ({ chat, database }: Services): Route[] => [
  forAnyone('GET /healthz', () => {
    if (!chat.isOpen() || database.isAway()) throw unavailable();
    return { status: 'ok' };
  }),
];
