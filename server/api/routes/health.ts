import { unavailable } from '../errors.ts';
import { forAnyone, type Route } from '../route.ts';
import type { Services } from '../services.ts';

export function healthRoutes({ desk, chat }: Services): Route[] {
  const hasPrimary = () =>
    desk.connection
      .getClient()
      .db('admin')
      .command({ ping: 1 }, { timeoutMS: 2_000 })
      .catch(() => false);

  return [
    forAnyone('GET /healthz', async () => {
      if (!chat.isOpen() || !(await hasPrimary())) throw unavailable();
      return { status: 'ok' };
    }),
  ];
}
