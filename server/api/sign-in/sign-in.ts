// The parts of sign-in that a server keeps open, and the last step of every way in.
import type { Response } from 'express';
import { createIndexes } from '../../desk/accounts/records.ts';
import { audited } from '../../desk/audit.ts';
import { commit } from '../../desk/commit.ts';
import type { Desk } from '../../desk/desk.ts';
import { openProvider } from '../../platform/oidc.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Person } from '../../protocol/people.ts';
import type { SignInMethods } from '../../protocol/sign-in.ts';
import { openAllowances } from './allowances.ts';
import { trackCallers } from './callers.ts';
import { openCookies } from './cookies.ts';
import { limitSessions, startSession } from './sessions.ts';
import { overHttp } from './trail.ts';

interface SignInOptions {
  desk: Desk;
  settings: Settings;
  publicUrl: string;
  demo: boolean;
}

export async function openSignIn({ desk, settings, publicUrl, demo }: SignInOptions) {
  // A demo that is started beside a real desk's settings leaves its provider alone.
  const oidc = demo ? undefined : settings.oidc;
  const methods: SignInMethods = {
    passwords: settings.passwords || !oidc,
    mail: settings.smtpUrl !== undefined,
    provider: oidc ? { name: oidc.name, url: `${publicUrl}/api/auth/oidc` } : null,
  };
  const [allowances] = await Promise.all([openAllowances(desk.connection), createIndexes(desk)]);
  if (oidc && !methods.passwords) await limitSessions(desk, oidc.sessionHours);
  const cookies = openCookies({ publicUrl, demo });

  return {
    methods,
    allowances,
    cookies,
    callers: trackCallers(desk, cookies),
    singleSignOn: oidc && { settings: oidc, provider: openProvider(oidc, `${publicUrl}/api/auth/oidc/callback`) },

    /** Starts a session for someone who has been recognised, and sets its cookie. */
    async welcome(person: Person, method: 'password' | 'link' | 'oidc' | 'demo', response: Response) {
      // The provider must be asked again in time, or leaving the company or a group would change nothing here.
      const hours = method === 'oidc' || !methods.passwords ? oidc?.sessionHours : undefined;
      const entry = { action: 'signIn', values: { method, address: response.req.ip } };
      if (method !== 'demo') await commit(desk, [audited(desk, overHttp(person), entry, undefined)]);
      const { secret, expiresAt } = await startSession(desk, person, hours);
      cookies.session.set(response, secret, expiresAt);
      return { token: secret, person };
    },
  };
}

export type SignIn = Awaited<ReturnType<typeof openSignIn>>;
