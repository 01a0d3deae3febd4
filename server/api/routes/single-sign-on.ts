// A browser comes to these by a link, so each answers with a redirect: onwards, or to the sign-in page with a problem.
import type { Request, Response } from 'express';

import type { Challenge, Identity } from '../../platform/oidc.ts';
import type { SignInProblem } from '../../protocol/sign-in.ts';
import { acceptedLanguage, notFound } from '../errors.ts';
import { forAnyone, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { admit, TurnedAway } from '../sign-in/admission.ts';
import { inHours } from '../sign-in/sessions.ts';
import { auditFailure } from '../sign-in/trail.ts';

interface Visit extends Challenge {
  /** The page that the person was on their way to. */
  next: string;
}

/** A path of this site, or else its front page. */
const localPath = (given: unknown) => (typeof given === 'string' && /^\/[!-~]{0,1000}$/.test(given) ? given : '/');

function readVisit(cookie: string | undefined): Visit {
  const fields = new URLSearchParams(cookie);
  const field = (name: keyof Visit) => fields.get(name) ?? '';
  return { state: field('state'), nonce: field('nonce'), verifier: field('verifier'), next: localPath(field('next')) };
}

/** The library's errors hold the provider's whole answer, tokens included, so only their words are kept. */
function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return '';
  const code = 'error' in error ? String(error.error) : '';
  return [error.message, code, causeOf(error.cause)].filter(Boolean).join(': ').slice(0, 300);
}

export function singleSignOnRoutes({ desk, signIn, callers, publicUrl, log }: Services): Route[] {
  const configured = () => signIn.singleSignOn ?? Promise.reject(notFound());

  function sendBack(response: Response, next: string, problem: SignInProblem): undefined {
    const page = new URL(publicUrl + next);
    page.searchParams.set('problem', problem);
    response.redirect(page.href);
  }

  async function identify(query: URLSearchParams, visit: Visit): Promise<Identity> {
    const { provider } = await configured();
    return provider.finish(query, visit).catch((error) => {
      if (query.get('error') === 'access_denied') throw new TurnedAway('denied', 'Refused at the provider');
      log.warn({ cause: causeOf(error) }, 'Single sign-on failed');
      throw new TurnedAway('failed', causeOf(error));
    });
  }

  async function complete(request: Request, response: Response, query: URLSearchParams, visit: Visit) {
    const { settings } = await configured();
    const { byAddress } = signIn.allowances.signIn;
    const address = request.ip ?? '';
    await byAddress.spend(address);
    let identity: Identity | undefined;
    try {
      identity = await identify(query, visit);
      const person = await admit(desk, settings, identity, acceptedLanguage(request.headers));
      callers.forget(person.id);
      await byAddress.refund(address);
      await signIn.welcome(person, 'oidc', response);
    } catch (error) {
      const values = { method: 'oidc', email: identity?.email, subject: identity?.subject, address };
      if (error instanceof TurnedAway) await auditFailure(desk, values, error.message);
      throw error;
    }
  }

  return [
    forAnyone('GET /api/auth/oidc', async ({ request, response }) => {
      const { provider } = await configured();
      const next = localPath(request.query.next);
      try {
        const { url, challenge } = await provider.begin();
        signIn.cookies.visit.set(response, String(new URLSearchParams({ ...challenge, next })), inHours(0.5));
        response.redirect(url);
      } catch (error) {
        log.warn({ cause: causeOf(error) }, 'The provider at OIDC_ISSUER cannot be reached');
        sendBack(response, next, 'unreachable');
      }
      return undefined;
    }),

    forAnyone('GET /api/auth/oidc/callback', async ({ request, response }) => {
      await configured();
      const visit = readVisit(signIn.cookies.visit.read(request.headers.cookie));
      const query = new URL(request.originalUrl, publicUrl).searchParams;
      if (!visit.state || query.get('state') !== visit.state) return sendBack(response, visit.next, 'expired');

      signIn.cookies.visit.clear(response);
      try {
        await complete(request, response, query, visit);
        response.redirect(publicUrl + visit.next);
      } catch (err) {
        if (!(err instanceof TurnedAway)) log.error({ err }, 'Single sign-on could not be completed');
        sendBack(response, visit.next, err instanceof TurnedAway ? err.problem : 'failed');
      }
      return undefined;
    }),
  ];
}
