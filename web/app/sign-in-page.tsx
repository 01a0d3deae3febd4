import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Link, useLocation } from 'react-router';
import type { Person } from '../../server/protocol/people.ts';
import type { SignInMethods } from '../../server/protocol/sign-in.ts';
import { hasStatus, post } from '../client/api.ts';
import { useSession } from '../client/session.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { Input, Labelled } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded, Problem } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { Welcome } from './doorway.tsx';
import { useSignInMethods } from './methods.ts';
import { useAppWords } from './words.ts';

function useSignIn(path: string) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (body: { email: string; password?: string }) => post(path, body),
    // Nothing that was read for the previous person may show.
    onSuccess: () => queries.resetQueries(),
  });
}

function PasswordForm({ isOnlyWay }: { isOnlyWay: boolean }) {
  const { words } = useLocale();
  const signIn = useSignIn('/api/auth/sign-in/email');
  return (
    <Form
      className="grid gap-4"
      busy={signIn.isPending}
      onSubmit={(field) => signIn.mutate({ email: field('email'), password: field('password') })}
    >
      <Labelled label={words.signIn.email}>
        {(control) => <Input {...control} name="email" type="email" autoComplete="username" autoFocus={isOnlyWay} />}
      </Labelled>
      <Labelled label={words.signIn.password}>
        {(control) => <Input {...control} name="password" type="password" autoComplete="current-password" />}
      </Labelled>
      <Problem error={hasStatus(signIn.error, 401) ? words.signIn.wrong : signIn.error} />
      <Button type="submit" look={isOnlyWay ? 'primary' : 'plain'} busy={signIn.isPending} className="mt-1 h-10">
        {words.signIn.submit}
      </Button>
      {isOnlyWay && <p className="text-center text-muted text-xs">{words.signIn.noAccount}</p>}
    </Form>
  );
}

/** Leaves for the provider, and comes back to the page that the person asked for. */
function ProviderButton({ name, url }: NonNullable<SignInMethods['provider']>) {
  const names = useAppWords();
  const { pathname, search } = useLocation();
  const query = new URLSearchParams(search);
  const [, problem = null] = Object.entries(names.problems).find(([code]) => code === query.get('problem')) ?? [];
  query.delete('problem');
  const next = query.size > 0 ? `${pathname}?${query}` : pathname;
  return (
    <>
      <Problem error={problem} />
      <a href={`${url}?${new URLSearchParams({ next })}`} className={`${buttonClass('primary')} h-10`}>
        {names.continueWith(name)}
      </a>
    </>
  );
}

function Ways({ passwords, mail, provider }: SignInMethods) {
  const names = useAppWords();
  return (
    <>
      <div className="card grid w-full gap-4 p-6">
        {provider && <ProviderButton {...provider} />}
        {provider && passwords && (
          <p className="flex items-center gap-3 text-muted text-xs before:flex-1 before:border-line before:border-t after:flex-1 after:border-line after:border-t">
            {names.or}
          </p>
        )}
        {passwords && <PasswordForm isOnlyWay={!provider} />}
      </div>
      <p className="-my-3 flex flex-wrap justify-center">
        {passwords && mail && (
          <Link to="/forgotten" className={buttonClass('quiet')}>
            {names.forgot}
          </Link>
        )}
        <Link to="/recovery" className={buttonClass('quiet')}>
          {names.cannot}
        </Link>
      </p>
    </>
  );
}

function DemoPeople({ people }: { people: Person[] }) {
  const { words } = useLocale();
  const signIn = useSignIn('/api/demo/sign-in');
  return (
    <div className="grid w-full grid-cols-1 gap-3">
      <ul className="card divide-y overflow-hidden">
        {people.map(({ id, name, email, role }) => (
          <li key={id}>
            <button
              type="button"
              className="row flex w-full items-center gap-3 px-4 py-3 text-left"
              onClick={() => signIn.mutate({ email })}
            >
              <Avatar name={name} size="large" />
              <span className="min-w-0 flex-1">
                <span className="flex items-center gap-2 font-medium">
                  {name} <Badge tone={role === 'employee' ? 'neutral' : 'accent'}>{words.roles[role]}</Badge>
                </span>
                <span className="block text-muted text-sm">{words.roleHints[role]}</span>
              </span>
              <ChevronRight className="text-muted" />
            </button>
          </li>
        ))}
      </ul>
      <Problem error={signIn.error} />
      <p className="text-center text-muted text-xs">{words.signIn.demoHint}</p>
    </div>
  );
}

export function SignInPage() {
  const { words } = useLocale();
  const { demo } = useSession();
  const methods = useSignInMethods();
  const [withPassword, setWithPassword] = useState(false);

  if (!demo || withPassword) {
    return (
      <>
        <Welcome title={words.signIn.title} lead={words.signIn.lead} />
        <Loaded query={methods}>{(ways) => <Ways {...ways} />}</Loaded>
      </>
    );
  }
  return (
    <>
      <Welcome title={words.signIn.title} lead={words.signIn.demoLead} />
      <DemoPeople people={demo.people} />
      <Button look="quiet" className="-my-3" onClick={() => setWithPassword(true)}>
        {words.signIn.withPassword}
      </Button>
    </>
  );
}
