import { Moon, Sparkles } from 'lucide-react';
import { Link } from 'react-router';
import type { DraftStatus } from '../../../server/protocol/learning.ts';
import type { DraftList, ReviewedDraft } from '../../../server/protocol/review.ts';
import { post } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { everyMinute, useResource } from '../../client/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Nothing, Section } from '../../ui/section.tsx';
import { Empty, Loaded, Problem } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { dotted } from '../dotted.ts';
import { archivePath, draftsPage, draftsPath, KindBadge } from './parts.tsx';
import { useDraftWords } from './words.ts';

const useDrafts = (status: DraftStatus) => useResource<DraftList>(draftsPath, { status }, everyMinute);

function DraftRow({ id, kind, title, people, requests, messages, decision }: ReviewedDraft) {
  const words = useDraftWords();
  const { label, format } = useLocale();
  const decided = decision && [decision.by.name, format.moment(decision.at), decision.reason];
  return (
    <li className="row">
      <Link to={`${draftsPage}/${id}`} className="grid grid-cols-1 gap-1 rounded-xl px-4 py-3 -outline-offset-2">
        <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="wrap-anywhere font-medium">{label(title)}</span>
          <KindBadge kind={kind} />
          <span className="ml-auto text-muted text-sm">{words.asked(people, requests)}</span>
        </span>
        <span className="truncate text-muted text-sm">{dotted(...(decided ?? messages.slice(0, 3)))}</span>
      </Link>
    </li>
  );
}

const DraftRows = ({ drafts }: DraftList) => (
  <ul className="divide-y">
    {drafts.map((draft) => (
      <DraftRow key={draft.id} {...draft} />
    ))}
  </ul>
);

function Night({ lastNight }: DraftList) {
  const words = useDraftWords().night;
  const { format } = useLocale();
  const night = useChange([draftsPath, archivePath], () => post(`${draftsPath}/run`));
  const report = lastNight && (lastNight.considered > 0 ? words.report(lastNight) : words.quiet);
  return (
    <section aria-label={words.title} className="card grid gap-3 px-4 py-3">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="flex-1 basis-64">
          <h2 className="font-semibold">{lastNight ? words.last(format.moment(lastNight.at)) : words.title}</h2>
          <p role="status" className="text-muted text-sm">
            {night.isPending ? words.running : (report ?? words.never)}
          </p>
        </div>
        <Button icon={Moon} busy={night.isPending} onClick={() => night.mutate()}>
          {words.run}
        </Button>
      </div>
      <Problem error={night.error} />
    </section>
  );
}

export function OpenDrafts() {
  const words = useDraftWords().open;
  return (
    <Loaded query={useDrafts('open')}>
      {(list) => (
        <>
          <Night {...list} />
          {list.drafts.length > 0 ? (
            <Section title={words.title} lead={words.lead}>
              <DraftRows {...list} />
            </Section>
          ) : (
            <Empty icon={Sparkles} title={words.none} hint={words.noneHint} />
          )}
        </>
      )}
    </Loaded>
  );
}

function Decided({ status }: { status: 'approved' | 'rejected' }) {
  const words = useDraftWords();
  return (
    <Section {...words.decided[status]}>
      <Loaded query={useDrafts(status)}>
        {(list) => (list.drafts.length > 0 ? <DraftRows {...list} /> : <Nothing>{words.none}</Nothing>)}
      </Loaded>
    </Section>
  );
}

export const DecidedDrafts = () => (
  <>
    <Decided status="approved" />
    <Decided status="rejected" />
  </>
);
