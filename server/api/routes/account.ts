// One's own password and API tokens.
import type { Request } from 'express';
import { audited } from '../../desk/audit.ts';
import { commit, run } from '../../desk/commit.ts';
import { Refusal } from '../../platform/errors.ts';
import { NewApiToken, PasswordChange } from '../../protocol/sign-in-requests.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { createApiToken, listApiTokens, revokeApiToken } from '../sign-in/api-tokens.ts';
import { credentialsIn } from '../sign-in/callers.ts';
import { checkPassword, findPassword, passwordsAreOff, passwordWrite } from '../sign-in/passwords.ts';
import { validator } from '../validate.ts';

const readToken = validator(NewApiToken);
const readChange = validator(PasswordChange);

/** Not 401, which would say that the session has ended. */
function asWrongPassword(error: unknown): never {
  if (!(error instanceof Refusal && error.code === 'unauthenticated')) throw error;
  throw new Refusal('invalid', { en: 'That is not your current password.', zh: '当前密码不正确。' });
}

export function accountRoutes({ desk, callers, signIn }: Services): Route[] {
  /** Gives its id. An API token is refused, or a stolen one could outlive its revoking. */
  async function requireSession({ headers }: Request): Promise<string> {
    const caller = await callers.identify(credentialsIn(headers));
    if (caller && !caller.isApiToken) return caller.sessionId;
    throw new Refusal('forbidden', {
      en: 'An API token cannot make another, or change a password. Sign in to do that.',
      zh: '不能用 API 令牌创建新令牌或修改密码，请登录后操作。',
    });
  }

  return [
    forPeople('GET /api/me/password', async ({ actor }) => ({
      isSet: signIn.methods.passwords && !!(await findPassword(desk, actor.person.id)),
    })),

    forPeople('POST /api/me/password', async ({ actor, request }) => {
      if (!signIn.methods.passwords) throw passwordsAreOff();
      const [sessionId, { current, password }] = [await requireSession(request), readChange(request.body)];
      const given = { email: actor.person.email, password: current };
      await checkPassword(desk, signIn.allowances, given, request.ip ?? '').catch(asWrongPassword);
      const write = await passwordWrite(desk, actor.person, password, sessionId);
      await commit(desk, [audited(desk, actor, { action: 'changePassword', values: {} }, undefined, write)]);
      callers.forget(actor.person.id);
      return {};
    }),

    forPeople('GET /api/me/tokens', async ({ actor }) => ({ tokens: await listApiTokens(desk, actor) })),

    forPeople('POST /api/me/tokens', async ({ actor, request }) => {
      await requireSession(request);
      return run(desk, actor, createApiToken, readToken(request.body));
    }),

    forPeople('DELETE /api/me/tokens/:id', async ({ actor, param }) => {
      await run(desk, actor, revokeApiToken, { id: param('id') });
      callers.forget(actor.person.id);
      return {};
    }),
  ];
}
