import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArchiveTag, DraftKind } from '../../../server/protocol/learning.ts';
import { type Destination, reviewLimits } from '../../../server/protocol/review.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Nothing } from '../../ui/section.tsx';
import { useLocale } from '../../words/locale.ts';
import { useSkills } from '../skills/parts.tsx';
import { useDraftWords } from './words.ts';

export const [draftsPath, archivePath, casesPath] = ['/api/drafts', '/api/archive', '/api/cases'];
export const pathOf = ({ id }: { id: string }) => `${draftsPath}/${encodeURIComponent(id)}`;
export const draftsPage = '/console/drafts';

/** Gives a function from skills' names to their titles. A skill that is not yet published goes by its name. */
export function useSkillTitles() {
  const [words, skills, { label }] = [useDraftWords(), useSkills(), useLocale()];
  function titleOf(name: string) {
    const skill = skills.find((each) => each.name === name);
    return skill ? label(skill.title) : name;
  }
  return (names: string[]) => names.map(titleOf).join(' + ') || words.noSkill;
}

const kindTones: Record<DraftKind, Tone> = { skill: 'accent', examples: 'good', article: 'warn' };

export const KindBadge = ({ kind }: { kind: DraftKind }) => (
  <Badge tone={kindTones[kind]}>{useDraftWords().kinds[kind]}</Badge>
);

export function Tags({ tags }: { tags: ArchiveTag[] }) {
  const words = useDraftWords();
  return tags.map((tag) => (
    <Badge key={tag} tone="neutral">
      {words.tags[tag]}
    </Badge>
  ));
}

export function Move({ before, after }: { before: Destination; after: Destination }) {
  const [words, titles] = [useDraftWords(), useSkillTitles()];
  const placeOf = ({ skills, options }: Destination) => (options ? words.didYouMean : titles(skills));
  return (
    <p className="wrap-anywhere flex flex-wrap items-center gap-x-1.5 text-muted text-sm">
      {placeOf(before)}
      <ArrowRight role="img" aria-label={words.becomes} className="size-3.5" />
      {placeOf(after)}
    </p>
  );
}

interface PagedProps {
  skip: number;
  total: number;
  onSkip: (skip: number) => void;
  whenEmpty: string;
  children: ReactNode;
}

export function PagedList({ skip, total, onSkip, whenEmpty, children }: PagedProps) {
  const words = useDraftWords().pager;
  const { inPage } = reviewLimits;
  if (total === 0) return <Nothing>{whenEmpty}</Nothing>;
  return (
    <>
      <ul className="divide-y">{children}</ul>
      {(skip > 0 || total > inPage) && (
        <div className="flex items-center gap-2 px-4 py-3">
          <span className="flex-1 text-muted text-sm">
            {words.range(skip + 1, Math.min(skip + inPage, total), total)}
          </span>
          <Button disabled={skip === 0} onClick={() => onSkip(skip - inPage)}>
            {words.newer}
          </Button>
          <Button disabled={skip + inPage >= total} onClick={() => onSkip(skip + inPage)}>
            {words.older}
          </Button>
        </div>
      )}
    </>
  );
}
