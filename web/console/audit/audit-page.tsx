import { Link } from 'react-router';
import {
  type AuditActions,
  type AuditEntry,
  auditOutcomeLabels,
  auditOutcomes,
} from '../../../server/protocol/console.ts';
import { realAddress } from '../../../server/protocol/people.ts';
import { useResource } from '../../client/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { DownloadButton } from '../../ui/download-button.tsx';
import { Fact, Facts } from '../../ui/facts.tsx';
import { Page } from '../../ui/page.tsx';
import { Disclosure } from '../../ui/section.tsx';
import { Time } from '../../ui/time.tsx';
import { useLocale } from '../../words/locale.ts';
import { dotted } from '../dotted.ts';
import { ChoiceFilter, Filters, Results, TextFilter, useFilters } from '../search.tsx';
import { useAuditWords } from './words.ts';

const linkClass = 'link mr-4';

function Details({ at, actor, details, reason, approver, quote, ticket, trace }: AuditEntry) {
  const words = useAuditWords();
  const { label, format } = useLocale();
  return (
    <Facts className="px-4 pb-4 md:pl-10">
      <Fact label={words.when}>{format.exact(at)}</Fact>
      <Fact label={words.who}>{dotted(actor.name, realAddress(actor))}</Fact>
      {reason && <Fact label={words.why}>{reason}</Fact>}
      {approver && <Fact label={words.approver}>{approver.name}</Fact>}
      {quote && <Fact label={words.quote}>{quote}</Fact>}
      {details.map((detail) => (
        <Fact key={detail.label.en} label={label(detail.label)}>
          {detail.value}
        </Fact>
      ))}
      {(ticket || trace) && (
        <Fact label={words.links}>
          {ticket && (
            <Link to={`/tickets/${ticket}`} className={linkClass}>
              {ticket}
            </Link>
          )}
          {trace && (
            <Link to={`/console/traces/${trace}`} className={linkClass}>
              {words.trace}
            </Link>
          )}
        </Fact>
      )}
    </Facts>
  );
}

function Entry(entry: AuditEntry) {
  const { label } = useLocale();
  const { at, actor, what, ticket, outcome, details } = entry;
  const gist = dotted(actor.name, ticket, ...details.slice(0, 3).map(({ value }) => value));
  const summary = (
    <>
      <span className="min-w-0 flex-1">
        <span className="block truncate font-medium">{label(what)}</span>
        <span className="block truncate text-muted text-sm">{gist}</span>
      </span>
      <span className="grid justify-items-end gap-1">
        {outcome !== 'done' && (
          <Badge tone={outcome === 'awaiting_approval' ? 'warn' : 'danger'}>{label(auditOutcomeLabels[outcome])}</Badge>
        )}
        <Time at={at} className="whitespace-nowrap text-muted text-xs" />
      </span>
    </>
  );
  return (
    <Disclosure summary={summary}>
      <Details {...entry} />
    </Disclosure>
  );
}

export default function AuditPage() {
  const words = useAuditWords();
  const { label, language } = useLocale();
  const { query } = useFilters();
  const actions = (useResource<AuditActions>('/api/audit/actions').data?.actions ?? [])
    .map(({ action, what }) => ({ value: action, label: label(what) }))
    .sort((a, b) => a.label.localeCompare(b.label, language));
  const outcomes = auditOutcomes.map((value) => ({ value, label: label(auditOutcomeLabels[value]) }));
  const download = <DownloadButton path={`/api/audit.csv?${query}`}>{words.download}</DownloadButton>;
  return (
    <Page title={words.title} tools={download}>
      <Filters>
        <div className="col-span-2">
          <TextFilter name="words" label={words.words} />
        </div>
        <TextFilter name="ticket" label={words.ticket} />
        <ChoiceFilter name="action" label={words.action} any={words.anyAction} options={actions} />
        <ChoiceFilter name="outcome" label={words.outcome} any={words.anyOutcome} options={outcomes} />
      </Filters>
      <Results<AuditEntry> key={query} path="/api/audit" query={query}>
        {(entry) => <Entry {...entry} />}
      </Results>
    </Page>
  );
}
