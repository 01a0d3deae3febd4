import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { SkillDetail, SkillVersion, VersionState } from '../../../server/protocol/skills.ts';
import { post } from '../../client/api.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/section.tsx';
import { Ago } from '../../ui/time.tsx';
import { Diff } from './diff.tsx';
import { pathOf, useSkillChange } from './parts.tsx';
import { useSkillWords } from './words.ts';

const tones: Record<VersionState, Tone> = {
  stable: 'good',
  trial: 'accent',
  waiting: 'warn',
  withdrawn: 'danger',
  past: 'neutral',
};

function Row({ skill, entry, against }: { skill: SkillDetail; entry: SkillVersion; against?: string }) {
  const words = useSkillWords().versions;
  const { version, state, source, by, at, note } = entry;
  const [isOpen, setOpen] = useState(false);
  const tryOut = useSkillChange(() => post(`${pathOf(skill)}/rollout`, { version, stage: 'shadow' }));
  return (
    <li>
      <div className="flex flex-wrap items-center gap-2 py-3 pr-2 pl-4">
        <div className="min-w-0 flex-1 basis-48">
          <p className="flex items-center gap-2">
            <span className="truncate font-medium">{version}</span>
            <Badge tone={tones[state]}>{words.states[state]}</Badge>
          </p>
          <p className="text-muted text-sm">
            {words.sources[source]} · {by.email && `${by.name} · `}
            <Ago at={at} />
          </p>
          {note && <p className="typed text-sm">{note}</p>}
        </div>
        {!skill.trial && (state === 'past' || state === 'withdrawn') && (
          <Button busy={tryOut.isPending} onClick={() => tryOut.mutate()}>
            {words.tryOut}
          </Button>
        )}
        <Button
          look="quiet"
          icon={isOpen ? ChevronDown : ChevronRight}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {words.changes}
        </Button>
      </div>
      {isOpen && against && <p className="px-4 text-muted text-sm">{words.against(against)}</p>}
      {isOpen && <Diff name={skill.name} from={against} to={version} />}
    </li>
  );
}

export function VersionsSection({ skill }: { skill: SkillDetail }) {
  const words = useSkillWords().versions;
  const { versions, stable } = skill;
  return (
    <Section title={words.title} lead={words.lead}>
      <ul className="divide-y">
        {versions.map((entry, index) => {
          const against = entry.version === stable ? versions[index + 1]?.version : stable;
          return <Row key={entry.version} skill={skill} entry={entry} against={against} />;
        })}
      </ul>
    </Section>
  );
}
