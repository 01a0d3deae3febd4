import { createHash, timingSafeEqual } from 'node:crypto';

import { Refusal } from '../../platform/errors.ts';
import { notFound } from '../errors.ts';
import { forAnyone, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { credentialsIn } from '../sign-in/callers.ts';

const hashOf = (text = '') => createHash('sha256').update(text).digest();

export const metricsRoutes = ({ metrics, settings }: Services): Route[] => [
  forAnyone('GET /metrics', async ({ request, response }) => {
    if (!metrics) throw notFound();
    if (!timingSafeEqual(hashOf(credentialsIn(request.headers).token), hashOf(settings.metricsToken))) {
      response.set('WWW-Authenticate', 'Bearer');
      throw new Refusal('unauthenticated', {
        en: 'Send METRICS_TOKEN as a bearer token.',
        zh: '请将 METRICS_TOKEN 作为 Bearer 令牌发送。',
      });
    }
    response.type(metrics.contentType).send(await metrics.scrape());
  }),
];
