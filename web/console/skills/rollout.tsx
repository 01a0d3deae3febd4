import { Check, Undo2, X } from 'lucide-react';
import { type SkillDetail, type Stage, stages } from '../../../server/protocol/skills.ts';
import { post } from '../../client/api.ts';
import { Button } from '../../ui/button.tsx';
import { Nothing, Section } from '../../ui/section.tsx';
import { Diff } from './diff.tsx';
import { Figures } from './figures.tsx';
import { pathOf, Sentences, useSkillChange } from './parts.tsx';
import { useSkillWords } from './words.ts';

export function WaitingSection({ skill }: { skill: SkillDetail }) {
  const words = useSkillWords().waiting;
  const { waiting, stable } = skill;
  const decision = useSkillChange((verdict: 'approve' | 'reject') =>
    post(`${pathOf(skill)}/verdict`, { version: waiting?.version, verdict }),
  );
  if (!waiting) return null;
  const pressOf = (verdict: 'approve' | 'reject') => ({
    busy: decision.isPending && decision.variables === verdict,
    onClick: () => decision.mutate(verdict),
  });
  return (
    <Section title={words.title(waiting.version)} lead={words.lead(stable)}>
      <div className="rounded-t-xl bg-warn-soft text-warn-ink">
        <Sentences sentences={waiting.widenings} />
      </div>
      <Diff name={skill.name} from={stable} to={waiting.version} />
      <div className="flex justify-end gap-2 px-4 py-3">
        <Button icon={X} {...pressOf('reject')}>
          {words.reject}
        </Button>
        <Button icon={Check} look="primary" {...pressOf('approve')}>
          {words.approve}
        </Button>
      </div>
    </Section>
  );
}

/** Buttons rather than radios, so that an arrow key cannot send a version to everyone. */
function Stages({ skill, version, stage }: { skill: SkillDetail; version: string; stage: Stage }) {
  const words = useSkillWords();
  const move = useSkillChange((stage: Stage) => post(`${pathOf(skill)}/rollout`, { version, stage }));
  const name = words.rollout.stageOf(version);
  return (
    <fieldset aria-label={name} className="flex flex-wrap items-center gap-2 px-4 py-3">
      <span className="flex-1 basis-40 font-medium text-sm">{name}</span>
      <span className="flex gap-1.5">
        {stages.map((each) => (
          <Button
            key={each}
            look={each === stage ? 'primary' : 'plain'}
            aria-pressed={each === stage}
            busy={move.isPending && move.variables === each}
            onClick={() => move.mutate(each)}
          >
            {words.stage(each)}
          </Button>
        ))}
      </span>
    </fieldset>
  );
}

export function RolloutSection({ skill }: { skill: SkillDetail }) {
  const words = useSkillWords().rollout;
  const { stable, trial, rollback } = skill;
  const undo = useSkillChange(() => post(`${pathOf(skill)}/rollback`, { version: rollback?.from }));
  function standing() {
    if (!trial) return stable ? words.everyone(stable) : words.nobody;
    return trial.stage === 'shadow' ? words.shadow(trial.version) : words.some(trial.version, trial.stage);
  }
  const rollBack = rollback && (
    <Button icon={Undo2} busy={undo.isPending} onClick={() => undo.mutate()}>
      {trial?.stage === 'shadow' ? words.endShadow : words.rollBack(rollback.to)}
    </Button>
  );
  return (
    <Section title={words.title} lead={standing()} tools={rollBack}>
      {trial && <Stages skill={skill} {...trial} />}
      {trial || rollback?.to ? <Figures skill={skill} /> : <Nothing>{words.alone}</Nothing>}
    </Section>
  );
}
