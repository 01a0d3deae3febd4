import { useQuery } from '@tanstack/react-query';
import { Power } from 'lucide-react';
import { useParams } from 'react-router';
import type { SkillDetail } from '../../../server/protocol/skills.ts';
import { get, patch } from '../../client/api.ts';
import { everyMinute } from '../../client/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Nothing, Section, Sections } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { HealthSection } from './health/section.tsx';
import { pathOf, Sentences, SkillBadges, skillsPath, useSkillChange } from './parts.tsx';
import { RolloutSection, WaitingSection } from './rollout.tsx';
import { VersionsSection } from './versions.tsx';
import { useSkillWords } from './words.ts';

function Heading({ skill }: { skill: SkillDetail }) {
  const words = useSkillWords();
  const { label } = useLocale();
  const isOff = skill.state === 'off';
  const flip = useSkillChange(() => patch(pathOf(skill), { off: !isOff }));
  return (
    <header className="grid gap-2">
      <div className="flex items-start gap-4">
        <div className="min-w-0 flex-1">
          <h1 className="font-semibold text-xl">{label(skill.title)}</h1>
          <p className="wrap-anywhere text-muted text-sm">{`${skill.name} · ${skill.owner ?? words.noOwner}`}</p>
        </div>
        <Button icon={Power} look={isOff ? 'primary' : 'plain'} busy={flip.isPending} onClick={() => flip.mutate()}>
          {isOff ? words.switchOn : words.switchOff}
        </Button>
      </div>
      <p className="typed">{skill.description}</p>
      <SkillBadges {...skill} />
      {isOff && <p className="text-muted text-sm">{words.offLead}</p>}
    </header>
  );
}

function PermissionsSection({ permissions }: SkillDetail) {
  const words = useSkillWords().permissions;
  return (
    <Section title={words.title} lead={words.lead}>
      {permissions.length > 0 ? <Sentences sentences={permissions} /> : <Nothing>{words.none}</Nothing>}
    </Section>
  );
}

export function SkillPage() {
  const words = useSkillWords();
  const { label } = useLocale();
  const { name = '' } = useParams();
  // Under the list's key, so that news of any skill reads it again.
  const query = useQuery({
    ...everyMinute,
    queryKey: [skillsPath, name],
    queryFn: () => get<SkillDetail>(pathOf({ name })),
  });
  return (
    <Page title={query.data ? label(query.data.title) : name} parent={{ to: '/console/skills', title: words.title }}>
      <Loaded query={query}>
        {(skill) => (
          <Sections>
            <Heading skill={skill} />
            <WaitingSection skill={skill} />
            {skill.trial && <RolloutSection skill={skill} />}
            <HealthSection name={skill.name} />
            {!skill.trial && <RolloutSection skill={skill} />}
            <PermissionsSection {...skill} />
            <VersionsSection skill={skill} />
          </Sections>
        )}
      </Loaded>
    </Page>
  );
}
