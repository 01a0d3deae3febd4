import { useMutation } from '@tanstack/react-query';
import { Link, useParams } from 'react-router';
import type { AcceptInvitation } from '../../server/protocol/requests.ts';
import type { InvitationDetails } from '../../server/protocol/sign-in.ts';
import { post, Refusal } from '../client/api.ts';
import { useResource } from '../client/queries.ts';
import { Button, buttonClass } from '../ui/button.tsx';
import { Input, Labelled } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded, Problem } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { Welcome } from './doorway.tsx';
import { useSignInMethods } from './methods.ts';
import { useAppWords } from './words.ts';

function JoinForm({ path, invitation: { name, email, hasAccount } }: { path: string; invitation: InvitationDetails }) {
  const { words, language } = useLocale();
  const names = useAppWords();
  const needsPassword = useSignInMethods().data?.passwords ?? true;
  const purpose = hasAccount ? names.reset : words.join;
  const accept = useMutation({
    mutationFn: (body: AcceptInvitation) => post(path, body),
    onSuccess: () => location.replace(email ? '/' : '/settings/start'),
  });
  const busy = accept.isPending || accept.isSuccess;

  return (
    <>
      <Welcome
        title={name ? purpose.title : words.join.firstTitle}
        lead={name ? purpose.lead(name) : words.join.firstLead}
      />
      <Form
        className="card grid w-full gap-4 p-6"
        busy={busy}
        onSubmit={(field) =>
          accept.mutate({
            password: field('password') || undefined,
            language,
            name: field('name') || undefined,
            email: email ? undefined : field('email'),
          })
        }
      >
        {!hasAccount && (
          <Labelled label={words.signIn.name}>
            {(control) => (
              <Input {...control} name="name" maxLength={200} autoComplete="name" defaultValue={name ?? ''} />
            )}
          </Labelled>
        )}
        <Labelled label={words.signIn.email} hint={needsPassword ? undefined : names.firstEmailHint}>
          {(control) => (
            <Input
              {...control}
              name="email"
              type="email"
              autoComplete="username"
              defaultValue={email ?? ''}
              readOnly={!!email}
            />
          )}
        </Labelled>
        {needsPassword && (
          <Labelled label={words.signIn.password} hint={words.join.passwordHint}>
            {(control) => (
              <Input {...control} name="password" type="password" minLength={10} autoComplete="new-password" />
            )}
          </Labelled>
        )}
        <Problem error={accept.error} />
        <Button type="submit" look="primary" busy={busy} className="mt-1 h-10">
          {purpose.submit}
        </Button>
      </Form>
    </>
  );
}

export function JoinPage() {
  const { words } = useLocale();
  const path = `/api/invitations/${encodeURIComponent(useParams().token ?? '')}`;
  const query = useResource<InvitationDetails>(path);

  if (query.error instanceof Refusal) {
    return (
      <>
        <Welcome title={words.join.invalid} lead={query.error.message} />
        <Link to="/" className={buttonClass()}>
          {words.signIn.submit}
        </Link>
      </>
    );
  }
  return <Loaded query={query}>{(invitation) => <JoinForm path={path} invitation={invitation} />}</Loaded>;
}
