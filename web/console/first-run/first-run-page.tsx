import { Circle, CircleCheck, CircleMinus } from 'lucide-react';
import { Link } from 'react-router';
import type { Checklist, SetupStep } from '../../../server/protocol/sign-in.ts';
import { useSignInMethods } from '../../app/methods.ts';
import { patch } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { useResource } from '../../client/queries.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { columnClass } from '../../ui/section.tsx';
import { Loaded, Problem } from '../../ui/states.tsx';
import { useToast } from '../../ui/toast.tsx';
import { useTrial } from '../delivery/parts.tsx';
import { useFirstRunWords } from './words.ts';

const path = '/api/first-run';

export const useChecklist = (refetchInterval?: number) => useResource<Checklist>(path, undefined, { refetchInterval });

const marks = { todo: Circle, done: CircleCheck, skipped: CircleMinus };

const pages: Partial<Record<SetupStep, string>> = {
  sites: '/settings/sites',
  teams: '/settings/teams',
  services: '/outages',
  'sign-in': '/settings/people',
  articles: '/articles',
};

type StepProps = Checklist['steps'][number] & Pick<Checklist, 'facts'>;

function Snippet({ lead, lines }: { lead: string; lines: string[] }) {
  return (
    <div className="grid gap-1 text-muted text-sm">
      {lead}
      <code className="wrap-anywhere whitespace-pre-wrap rounded-lg bg-wash px-3 py-2 text-ink text-xs">
        {lines.join('\n')}
      </code>
    </div>
  );
}

/** For the steps that are done on the server. */
function ServerSettings({ id, facts }: StepProps) {
  const names = useFirstRunWords();
  if (id === 'address') return <Snippet lead={names.inEnv} lines={['PUBLIC_URL=https://help.example.com']} />;
  if (id === 'mail' && !facts.mailServer) {
    return <Snippet lead={names.inEnv} lines={['SMTP_URL=smtps://user:password@mail.example.com']} />;
  }
  if (id !== 'sign-in') return null;
  const lines = ['OIDC_ISSUER=https://login.example.com', 'OIDC_CLIENT_ID=…', 'OIDC_CLIENT_SECRET=…'];
  return (
    <>
      {!facts.provider && <Snippet lead={names.forProvider} lines={lines} />}
      <Snippet lead={names.redirect} lines={[`${facts.address}/api/auth/oidc/callback`]} />
    </>
  );
}

function Step(step: StepProps) {
  const { id, state, facts } = step;
  const names = useFirstRunWords();
  const toast = useToast();
  const provider = useSignInMethods().data?.provider;
  const trial = useTrial('/api/delivery/test', names.mailSent);
  const skip = useChange([path], () => patch(path, { step: id, skipped: state === 'todo' }), { onError: toast });
  const [Mark, page, { title, todo, done, action }] = [marks[state], pages[id], names.steps[id]];

  return (
    <li className="flex gap-3 p-4">
      <Mark
        role="img"
        aria-hidden={false}
        aria-label={names.states[state]}
        className={`mt-0.5 size-5 ${state === 'done' ? 'text-good-ink' : 'text-muted'}`}
      />
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-2">
        <div className="flex flex-wrap items-start gap-x-4 gap-y-2">
          <div className="min-w-0 flex-1 basis-36">
            <h3 className="font-medium">{title}</h3>
            <p className="wrap-anywhere text-muted text-sm">
              {state === 'skipped' ? names.states.skipped : { todo, done }[state](facts)}
            </p>
          </div>
          <div className="flex flex-wrap gap-2">
            {id === 'mail' && facts.mailServer && <Button {...trial.button}>{action}</Button>}
            {id === 'sign-in' && provider && state === 'todo' && (
              <a href={`${provider.url}?next=/settings/start`} className={buttonClass()}>
                {names.tryProvider(provider.name)}
              </a>
            )}
            {page && (
              <Link to={page} className={buttonClass(state === 'todo' ? 'plain' : 'quiet')}>
                {action}
              </Link>
            )}
            {state !== 'done' && (
              <Button look="quiet" busy={skip.isPending} onClick={() => skip.mutate()}>
                {state === 'todo' ? names.skip : names.unskip}
              </Button>
            )}
          </div>
        </div>
        <Problem error={trial.problem} />
        {state === 'todo' && <ServerSettings {...step} />}
      </div>
    </li>
  );
}

export default function FirstRunPage() {
  const names = useFirstRunWords();
  // Steps are also done in other tabs, and on the server.
  const query = useChecklist(3_000);
  return (
    <Page title={names.title}>
      <Loaded query={query}>
        {({ steps, facts }) => (
          <div className={columnClass}>
            <h2 className="font-semibold text-lg">
              {names.progress(steps.filter(({ state }) => state !== 'todo').length, steps.length)}
            </h2>
            <p className="mb-4 text-muted text-sm">{names.lead}</p>
            <ol className="card divide-y">
              {steps.map((step) => (
                <Step key={step.id} {...step} facts={facts} />
              ))}
            </ol>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
