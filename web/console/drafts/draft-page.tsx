import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useParams } from 'react-router';
import type { Decision, DraftDetail, Inspection, ReviewedDraft } from '../../../server/protocol/review.ts';
import { get } from '../../client/api.ts';
import { everyMinute } from '../../client/queries.ts';
import { articlePath } from '../../knowledge/article-facts.tsx';
import { Badge, tones } from '../../ui/badge.tsx';
import { buttonClass } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Page } from '../../ui/page.tsx';
import { Disclosure, Section, Sections } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { dotted } from '../dotted.ts';
import { FileDiffs } from '../skills/diff.tsx';
import { Sentences } from '../skills/parts.tsx';
import { useEditing } from './editing.ts';
import { EditorSection } from './editor.tsx';
import { EvaluationSection } from './evaluation.tsx';
import { draftsPage, draftsPath, KindBadge, pathOf, Tags, useSkillTitles } from './parts.tsx';
import { TestChatSection } from './test-chat.tsx';
import { VerdictBar } from './verdict.tsx';
import { useDraftWords } from './words.ts';

function Heading({ kind, title, skill, people, requests, writtenBy, edited }: ReviewedDraft) {
  const words = useDraftWords();
  const { label, format } = useLocale();
  const facts = dotted(
    words.asked(people, requests),
    words.writtenBy[writtenBy],
    kind !== 'article' && skill,
    edited && words.editedBy(edited.by.name, format.moment(edited.at)),
  );
  return (
    <header>
      <div className="flex flex-wrap items-center gap-x-3">
        <h1 className="wrap-anywhere font-semibold text-xl">{label(title)}</h1>
        <KindBadge kind={kind} />
      </div>
      <p className="wrap-anywhere text-muted text-sm">{facts}</p>
    </header>
  );
}

function EvidenceSection({ evidence, kind }: ReviewedDraft) {
  const [words, titles] = [useDraftWords(), useSkillTitles()];
  if (evidence.length === 0) return null;
  return (
    <Section title={words.evidence.title} lead={words.evidence.lead}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul tabIndex={0} className="max-h-72 divide-y overflow-y-auto rounded-xl -outline-offset-2">
        {evidence.map(({ text, tags, routed, heldOut }, index) => (
          <li key={index} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2">
            <p className="typed min-w-0 flex-auto">{text}</p>
            <p className="flex flex-wrap items-center gap-1.5 text-muted text-xs">
              {routed && kind !== 'article' && words.takenFor(titles([routed]))}
              {heldOut && kind !== 'article' && <Badge tone="accent">{words.evidence.heldOut}</Badge>}
              <Tags tags={tags} />
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function ChangesSection({ permissions, diff, isNew, hasErrors }: Inspection & { isNew: boolean; hasErrors: boolean }) {
  const words = useDraftWords().changes;
  if (diff.length === 0) return null;
  return (
    <Section title={words.title} lead={isNew ? words.leadOfNew : words.lead}>
      {permissions.length > 0 ? (
        <Sentences sentences={permissions} />
      ) : (
        <p className="px-4 py-3 text-sm">{hasErrors ? words.unknownPermissions : words.noPermissions}</p>
      )}
      <Disclosure open={!isNew} summary={<span className="font-medium text-sm">{words.diff}</span>}>
        <FileDiffs files={diff} />
      </Disclosure>
    </Section>
  );
}

function OpenDraft(detail: DraftDetail) {
  const { draft } = detail;
  const editing = useEditing(detail);
  const [claims, setClaims] = useState<string[]>();
  const inspection = editing.inspection.data;
  const isArticle = draft.kind === 'article';
  const stack = 'grid grid-cols-1 gap-8';
  return (
    <>
      <div
        className={classes(
          'mx-auto grid w-full grid-cols-1 gap-6 px-4 py-6 md:px-6',
          isArticle ? 'max-w-3xl' : 'max-w-7xl',
        )}
      >
        <Heading {...draft} />
        <div className={classes(stack, 'items-start', !isArticle && 'xl:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]')}>
          <div className={stack}>
            <EvidenceSection {...draft} />
            <EditorSection editing={editing} />
            {inspection && (
              <ChangesSection {...inspection} isNew={draft.kind === 'skill'} hasErrors={editing.hasErrors} />
            )}
          </div>
          {!isArticle && (
            <div className={stack}>
              <EvaluationSection editing={editing} claims={claims} onClaims={setClaims} />
              <TestChatSection editing={editing} />
            </div>
          )}
        </div>
      </div>
      <VerdictBar editing={editing} claims={claims} />
    </>
  );
}

function DecidedDraft({ draft, files, decision }: DraftDetail & { decision: Decision }) {
  const words = useDraftWords();
  const { format } = useLocale();
  const { by, at, reason, version, rollout, slug, cases } = decision;
  const isApproved = draft.status === 'approved';
  const hunksOf = (text: string) => [
    {
      line: 1,
      lines: text
        .trimEnd()
        .split('\n')
        .map((line) => ` ${line}`),
    },
  ];
  return (
    <Sections>
      <Heading {...draft} />
      <div
        className={classes(
          'flex flex-wrap items-center gap-3 rounded-xl px-4 py-3',
          tones[isApproved ? 'good' : 'neutral'],
        )}
      >
        <div role="status" className="min-w-0 flex-1 basis-64">
          <p className="font-medium">
            {words.outcome[isApproved ? 'approved' : 'rejected'](by.name, format.moment(at))}
          </p>
          {reason && <p className="typed text-sm">{reason}</p>}
          {version && rollout && <p className="text-sm">{words.outcome.published(version, rollout, cases ?? 0)}</p>}
        </div>
        {isApproved && (
          <Link
            to={slug ? articlePath(slug) : `/console/skills/${draft.skill}`}
            className={classes(buttonClass(), 'text-ink')}
          >
            {slug ? words.outcome.openArticle : words.outcome.openSkill}
          </Link>
        )}
      </div>
      <EvidenceSection {...draft} />
      <Section title={words.editor.kinds[draft.kind].title} lead={words.outcome.asDecided}>
        <FileDiffs files={Object.entries(files).map(([path, text]) => ({ path, hunks: hunksOf(text) }))} />
      </Section>
    </Sections>
  );
}

export function DraftPage() {
  const words = useDraftWords();
  const { label } = useLocale();
  const { id = '' } = useParams();
  const query = useQuery({
    ...everyMinute,
    queryKey: [draftsPath, id],
    queryFn: () => get<DraftDetail>(pathOf({ id })),
  });
  return (
    <Page
      title={query.data ? label(query.data.draft.title) : words.draft}
      parent={{ to: draftsPage, title: words.title }}
    >
      <Loaded query={query}>
        {(detail) =>
          detail.draft.decision ? (
            <DecidedDraft {...detail} decision={detail.draft.decision} />
          ) : (
            <OpenDraft key={id} {...detail} />
          )
        }
      </Loaded>
    </Page>
  );
}
