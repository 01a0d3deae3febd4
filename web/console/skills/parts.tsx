import type { Localized } from '../../../server/protocol/basics.ts';
import type { SkillList, SkillSummary } from '../../../server/protocol/skills.ts';
import { useChange } from '../../client/change.ts';
import { useResource } from '../../client/queries.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { useToast } from '../../ui/toast.tsx';
import { useLocale } from '../../words/locale.ts';
import { useSkillWords } from './words.ts';

export const skillsPath = '/api/skills';
export const pathOf = ({ name }: { name: string }) => `${skillsPath}/${encodeURIComponent(name)}`;

export const useSkills = () => useResource<SkillList>(skillsPath).data?.skills ?? [];

export const useSkillChange = <Values = void>(call: (values: Values) => Promise<unknown>) =>
  useChange([skillsPath], call, { onError: useToast() });

const stateTones: Record<SkillSummary['state'], Tone> = {
  live: 'good',
  off: 'neutral',
  unreleased: 'neutral',
  unavailable: 'danger',
};

export function SkillBadges({ state, trial, waiting, quietWhenLive }: SkillSummary & { quietWhenLive?: boolean }) {
  const words = useSkillWords();
  return (
    <span className="flex flex-wrap items-center gap-1.5">
      {waiting && <Badge tone="warn">{words.waiting.badge}</Badge>}
      {trial && <Badge tone="accent">{`${trial.version} · ${words.stage(trial.stage)}`}</Badge>}
      {!(quietWhenLive && state === 'live') && <Badge tone={stateTones[state]}>{words.states[state]}</Badge>}
    </span>
  );
}

export function Sentences({ sentences }: { sentences: Localized[] }) {
  const { label } = useLocale();
  return (
    <ul className="wrap-anywhere grid list-disc gap-1 py-3 pr-4 pl-8 text-sm">
      {sentences.map((sentence) => (
        <li key={sentence.en}>{label(sentence)}</li>
      ))}
    </ul>
  );
}
