import type { Response } from 'express';
import Type from 'typebox';

import { demoSignIns } from '../../demo/seed.ts';
import { addPerson, findPersonByEmail, getPerson } from '../../desk/people.ts';
import type { Language } from '../../protocol/basics.ts';
import type { Person, Session } from '../../protocol/people.ts';
import { AcceptInvitation, DemoSignIn } from '../../protocol/requests.ts';
import { acceptedLanguage, unavailable } from '../errors.ts';
import { forAnyone, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { asHeaders, credentialsIn } from '../sign-in/callers.ts';
import { acceptInvitation, describeInvitation } from '../sign-in/invitations.ts';
import { validator } from '../validate.ts';

const readPassword = validator(
  Type.Object({ email: Type.String({ maxLength: 254 }), password: Type.String({ maxLength: 128 }) }),
);
const readAcceptance = validator(AcceptInvitation);
const readDemoSignIn = validator(DemoSignIn);

const passOnCookies = (headers: Headers, response: Response) => response.append('Set-Cookie', headers.getSetCookie());

export function signInRoutes({ desk, assistant, auth, callers, passwords, demo }: Services): Route[] {
  async function signIn(person: Person, response: Response) {
    const session = await auth.api.vouchFor({ body: { personId: person.id }, returnHeaders: true });
    passOnCookies(session.headers, response);
    return { token: session.response.token, person };
  }

  async function demoPeople() {
    const people = await Promise.all(demoSignIns.map((email) => findPersonByEmail(desk, email)));
    return people.filter((person) => person !== null);
  }

  async function findOrAdd({ email, name, role = 'employee' }: DemoSignIn, language: Language) {
    const newcomer = { email, name: name ?? email.replace(/@.*/, ''), role, language };
    // Adding first lets the unique index settle a race between two sign-ins.
    return addPerson(desk, newcomer).catch(
      async (error) => (await findPersonByEmail(desk, email)) ?? Promise.reject(error),
    );
  }

  const demoSignIn = forAnyone('POST /api/demo/sign-in', async ({ request, response }) =>
    signIn(await findOrAdd(readDemoSignIn(request.body), acceptedLanguage(request.headers)), response),
  );

  return [
    ...(demo ? [demoSignIn] : []),

    forAnyone('GET /api/session', async ({ request, response }): Promise<Session> => {
      const credentials = credentialsIn(request.headers);
      const person = (await callers.identify(credentials))?.person ?? null;
      if (person) {
        // Every page load comes here, so this is where a session and its cookie are prolonged.
        const { headers } = await auth.api.getSession({ headers: asHeaders(credentials), returnHeaders: true });
        passOnCookies(headers, response);
      }
      return {
        person,
        timeZone: person?.timeZone ?? desk.timeZone,
        demo: demo ? { people: await demoPeople() } : undefined,
        warnings: person?.role === 'operator' ? assistant.warnings() : [],
      };
    }),

    forAnyone('POST /api/auth/sign-in/email', async ({ request, response }) => {
      const { headers, token, personId } = await passwords.signIn(readPassword(request.body), request.ip ?? '');
      passOnCookies(headers, response);
      return { token, person: await getPerson(desk, personId) };
    }),

    forAnyone('POST /api/auth/sign-out', async ({ request, response }) => {
      const credentials = credentialsIn(request.headers);
      const caller = await callers.identify(credentials);
      const { headers } = await auth.api.signOut({ headers: asHeaders(credentials), returnHeaders: true });
      if (caller) callers.forget(caller.sessionId);
      // The library reports success even when it could not delete the session.
      if (await callers.identify(credentials)) throw unavailable();
      passOnCookies(headers, response);
      return {};
    }),

    forAnyone('GET /api/invitations/:token', ({ param }) => describeInvitation(desk, param('token'))),

    forAnyone('POST /api/invitations/:token', async ({ request, response, param }) => {
      const acceptance = { language: acceptedLanguage(request.headers), ...readAcceptance(request.body) };
      const person = await acceptInvitation(desk, param('token'), acceptance, passwords.set);
      callers.forget(person.id);
      return signIn(person, response);
    }),
  ];
}
