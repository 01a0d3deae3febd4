import { run } from '../../desk/commit.ts';
import { Refusal } from '../../platform/errors.ts';
import { NewApiToken } from '../../protocol/sign-in-requests.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { createApiToken, listApiTokens, revokeApiToken } from '../sign-in/api-tokens.ts';
import { credentialsIn } from '../sign-in/callers.ts';
import { validator } from '../validate.ts';

const readToken = validator(NewApiToken);

export const apiTokenRoutes = ({ desk, callers }: Services): Route[] => [
  forPeople('GET /api/me/tokens', async ({ actor }) => ({ tokens: await listApiTokens(desk, actor) })),

  forPeople('POST /api/me/tokens', async ({ actor, request }) => {
    // Otherwise a stolen token could outlive its revoking.
    if ((await callers.identify(credentialsIn(request.headers)))?.isApiToken !== false) {
      throw new Refusal('forbidden', {
        en: 'An API token cannot make another. Sign in to do that.',
        zh: '不能用 API 令牌创建新令牌，请登录后操作。',
      });
    }
    return run(desk, actor, createApiToken, readToken(request.body));
  }),

  forPeople('DELETE /api/me/tokens/:id', async ({ actor, param }) => {
    await run(desk, actor, revokeApiToken, { id: param('id') });
    callers.forget(actor.person.id);
    return {};
  }),
];
