import { demoSignIns } from '../../demo/seed.ts';
import { audited } from '../../desk/audit.ts';
import { commit } from '../../desk/commit.ts';
import { addPerson, findPersonByEmail, wasRemoved } from '../../desk/people.ts';
import type { Language } from '../../protocol/basics.ts';
import type { Session } from '../../protocol/people.ts';
import { AcceptInvitation, DemoSignIn } from '../../protocol/requests.ts';
import { PasswordSignIn } from '../../protocol/sign-in-requests.ts';
import { acceptedLanguage } from '../errors.ts';
import { forAnyone, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { credentialsIn } from '../sign-in/callers.ts';
import { acceptInvitation, describeInvitation } from '../sign-in/joining.ts';
import { checkPassword, passwordsAreOff } from '../sign-in/passwords.ts';
import { endSession, prolongSession } from '../sign-in/sessions.ts';
import { overHttp } from '../sign-in/trail.ts';
import { validator } from '../validate.ts';

const readPassword = validator(PasswordSignIn);
const readAcceptance = validator(AcceptInvitation);
const readDemoSignIn = validator(DemoSignIn);

export function signInRoutes({ desk, assistant, signIn, callers, demo }: Services): Route[] {
  async function demoPeople() {
    const people = await Promise.all(demoSignIns.map((email) => findPersonByEmail(desk, email)));
    return people.flatMap((person) => (person && !person.removed ? person : []));
  }

  async function findOrAdd({ email, name, role = 'employee' }: DemoSignIn, language: Language) {
    const newcomer = { email, name: name ?? email.replace(/@.*/, ''), role, language };
    // Adding first lets the unique index settle a race between two sign-ins.
    return addPerson(desk, newcomer).catch(
      async (error) => (await findPersonByEmail(desk, email)) ?? Promise.reject(error),
    );
  }

  const demoSignIn = forAnyone('POST /api/demo/sign-in', async ({ request, response }) => {
    const person = await findOrAdd(readDemoSignIn(request.body), acceptedLanguage(request.headers));
    if (person.removed) throw wasRemoved(person);
    return signIn.welcome(person, 'demo', response);
  });

  return [
    ...(demo ? [demoSignIn] : []),

    forAnyone('GET /api/session', async ({ request, response }): Promise<Session> => {
      const credentials = credentialsIn(request.headers);
      const caller = await callers.identify(credentials);
      // Every page load comes here, so this is where a session and its cookie are prolonged.
      const until = caller && (await prolongSession(desk, caller.sessionId));
      const cookie = signIn.cookies.session.read(credentials.cookie);
      if (until && cookie) signIn.cookies.session.set(response, cookie, until);

      const person = caller?.person ?? null;
      return {
        person,
        timeZone: person?.timeZone ?? desk.timeZone,
        demo: demo ? { people: await demoPeople() } : undefined,
        warnings: person?.role === 'operator' ? assistant.warnings() : [],
      };
    }),

    forAnyone('GET /api/auth/methods', () => signIn.methods),

    forAnyone('POST /api/auth/sign-in/email', async ({ request, response }) => {
      if (!signIn.methods.passwords) throw passwordsAreOff();
      const person = await checkPassword(desk, signIn.allowances, readPassword(request.body), request.ip ?? '');
      return signIn.welcome(person, 'password', response);
    }),

    forAnyone('POST /api/auth/sign-out', async ({ request, response }) => {
      const caller = await callers.identify(credentialsIn(request.headers));
      if (caller) {
        const { person, sessionId: id, isApiToken } = caller;
        await endSession(desk, id);
        callers.forget(id);
        const entry = { action: isApiToken ? 'revokeApiToken' : 'signOut', values: { id } };
        await commit(desk, [audited(desk, overHttp(person), entry, undefined)]);
      }
      signIn.cookies.session.clear(response);
      return {};
    }),

    forAnyone('GET /api/invitations/:token', ({ param }) =>
      describeInvitation(desk, param('token'), signIn.methods.passwords),
    ),

    forAnyone('POST /api/invitations/:token', async ({ request, response, param }) => {
      const acceptance = { language: acceptedLanguage(request.headers), ...readAcceptance(request.body) };
      const person = await acceptInvitation(desk, param('token'), acceptance, signIn.methods.passwords);
      callers.forget(person.id);
      await signIn.allowances.signIn.byAccount.reset(person.email);
      return signIn.welcome(person, 'link', response);
    }),
  ];
}
