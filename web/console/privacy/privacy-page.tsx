import { Link } from 'react-router';
import type { Erasure, Privacy } from '../../../server/protocol/privacy.ts';
import { useResource } from '../../client/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { buttonClass } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Section, Sections } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { privacyPath, RetentionForm } from './retention-form.tsx';
import { usePrivacyWords } from './words.ts';

function ErasureRow({ by, at, doneAt }: Erasure) {
  const { format } = useLocale();
  const names = usePrivacyWords();
  return (
    <div className="flex items-center gap-3 px-4 py-3">
      <div className="min-w-0 flex-1">
        <p className="truncate font-medium">{names.askedBy(by)}</p>
        <p className="text-muted text-sm">{format.moment(at)}</p>
      </div>
      <Badge tone={doneAt ? 'neutral' : 'accent'}>{doneAt ? names.done : names.running}</Badge>
    </div>
  );
}

export default function PrivacyPage() {
  const names = usePrivacyWords();
  const query = useResource<Privacy>(privacyPath, undefined, { refetchInterval: 5_000 });
  const toPeople = (
    <Link to="/settings/people" className={buttonClass()}>
      {names.toPeople}
    </Link>
  );
  return (
    <Page title={names.title}>
      <Loaded query={query}>
        {({ retention, erasures }) => (
          <Sections>
            {/* A form that kept its first values would undo another operator's change. */}
            <RetentionForm key={JSON.stringify(retention)} saved={retention} />
            <Section title={names.people} lead={names.peopleLead} tools={toPeople}>
              {erasures.length === 0 && <p className="p-6 text-center text-muted">{names.noErasures}</p>}
              {erasures.map((erasure) => (
                <ErasureRow key={erasure.id} {...erasure} />
              ))}
            </Section>
          </Sections>
        )}
      </Loaded>
    </Page>
  );
}
