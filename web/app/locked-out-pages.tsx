import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { post } from '../client/api.ts';
import { Button, buttonClass } from '../ui/button.tsx';
import { Input, Labelled, TextArea } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Problem } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { Welcome } from './doorway.tsx';
import { useAppWords } from './words.ts';

interface RequestProps {
  path: string;
  fields: string[];
  names: Record<'title' | 'lead' | 'submit' | 'sent' | 'sentLead', string>;
  other?: ReactNode;
  children: ReactNode;
}

/** A form that a stranger sends once. */
function Request({ path, fields, names, other, children }: RequestProps) {
  const { back } = useAppWords();
  const request = useMutation({ mutationFn: (body: object) => post(path, body) });
  return (
    <>
      <div aria-live="polite">
        <Welcome {...(request.isSuccess ? { title: names.sent, lead: names.sentLead } : names)} />
      </div>
      {!request.isSuccess && (
        <Form
          className="card grid w-full gap-4 p-6"
          busy={request.isPending}
          onSubmit={(field) => request.mutate(Object.fromEntries(fields.map((name) => [name, field(name)])))}
        >
          {children}
          <Problem error={request.error} />
          <Button type="submit" look="primary" busy={request.isPending} className="mt-1 h-10">
            {names.submit}
          </Button>
        </Form>
      )}
      <p className="-my-3 flex flex-wrap justify-center">
        <Link to="/" className={buttonClass('quiet')}>
          {back}
        </Link>
        {other}
      </p>
    </>
  );
}

export function ForgottenPage() {
  const { words } = useLocale();
  const names = useAppWords().forgotten;
  const recovery = (
    <Link to="/recovery" className={buttonClass('quiet')}>
      {names.noMail}
    </Link>
  );
  return (
    <Request path="/api/auth/forgotten" fields={['email']} names={names} other={recovery}>
      <Labelled label={words.signIn.email}>
        {(control) => <Input {...control} name="email" type="email" autoComplete="username" autoFocus />}
      </Labelled>
    </Request>
  );
}

export function RecoveryPage() {
  const { words } = useLocale();
  const names = useAppWords().recovery;
  return (
    <Request path="/api/auth/recovery" fields={['name', 'email', 'contact', 'note']} names={names}>
      <Labelled label={words.signIn.name}>
        {(control) => <Input {...control} name="name" maxLength={200} autoComplete="name" autoFocus />}
      </Labelled>
      <Labelled label={names.email}>
        {(control) => <Input {...control} name="email" type="email" autoComplete="username" />}
      </Labelled>
      <Labelled label={names.contact} hint={names.contactHint}>
        {(control) => <Input {...control} name="contact" maxLength={200} autoComplete="tel" />}
      </Labelled>
      <Labelled label={names.note} hint={names.noteHint} optional>
        {(control) => (
          <TextArea {...control} name="note" maxLength={2000} className="control max-h-40 min-h-16 py-1.5" />
        )}
      </Labelled>
    </Request>
  );
}
