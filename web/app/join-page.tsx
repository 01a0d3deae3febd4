import { useMutation } from '@tanstack/react-query';
import { Link, useParams } from 'react-router';
import type { AcceptInvitation } from '../../server/protocol/requests.ts';
import { post, Refusal } from '../client/api.ts';
import { useResource } from '../client/queries.ts';
import { Button, buttonClass } from '../ui/button.tsx';
import { Input, Labelled } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded, Problem } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { Welcome } from './doorway.tsx';

/** The first operator's invitation names nobody. */
interface Invitation {
  name: string | null;
  email: string | null;
}

function JoinForm({ path, invitation: { name, email } }: { path: string; invitation: Invitation }) {
  const { words, language } = useLocale();
  const accept = useMutation({
    mutationFn: (body: AcceptInvitation) => post(path, body),
    onSuccess: () => location.replace('/'),
  });
  const busy = accept.isPending || accept.isSuccess;

  return (
    <>
      <Welcome
        title={name ? words.join.title : words.join.firstTitle}
        lead={name ? words.join.lead(name) : words.join.firstLead}
      />
      <Form
        className="card grid w-full gap-4 p-6"
        busy={busy}
        onSubmit={(field) =>
          accept.mutate({
            password: field('password'),
            language,
            ...(!email && { name: field('name'), email: field('email') }),
          })
        }
      >
        {!name && (
          <Labelled label={words.signIn.name}>
            {(control) => <Input {...control} name="name" maxLength={200} autoComplete="name" />}
          </Labelled>
        )}
        <Labelled label={words.signIn.email}>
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
        <Labelled label={words.signIn.password} hint={words.join.passwordHint}>
          {(control) => (
            <Input {...control} name="password" type="password" minLength={10} autoComplete="new-password" />
          )}
        </Labelled>
        <Problem error={accept.error} />
        <Button type="submit" look="primary" busy={busy} className="mt-1 h-10">
          {words.join.submit}
        </Button>
      </Form>
    </>
  );
}

export function JoinPage() {
  const { words } = useLocale();
  const path = `/api/invitations/${encodeURIComponent(useParams().token ?? '')}`;
  const query = useResource<Invitation>(path);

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
