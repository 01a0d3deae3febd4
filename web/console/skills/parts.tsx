import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { Localized } from '../../../server/protocol/basics.ts';
import type { SkillSummary } from '../../../server/protocol/skills.ts';
import { refetch } from '../../client/queries.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { useToast } from '../../ui/toast.tsx';
import { useLocale } from '../../words/locale.ts';
import { useSkillWords } from './words.ts';

export const skillsPath = '/api/skills';
export const pathOf = ({ name }: { name: string }) => `${skillsPath}/${encodeURIComponent(name)}`;

export const columnClass = 'mx-auto grid w-full max-w-3xl grid-cols-1 gap-8 px-4 py-6 md:px-6';

/** A refusal may mean that the page is behind, so it is read again either way. */
export function useSkillChange<Values = void>(call: (values: Values) => Promise<unknown>) {
  const queries = useQueryClient();
  const toast = useToast();
  return useMutation({ mutationFn: call, onSettled: () => refetch(queries, skillsPath), onError: toast });
}

const stateTones: Record<SkillSummary['state'], Tone> = {
  live: 'good',
  off: 'neutral',
  unreleased: 'neutral',
  unavailable: 'danger',
};

export function SkillBadges({ state, trial, waiting }: SkillSummary) {
  const words = useSkillWords();
  return (
    <span className="flex flex-wrap items-center gap-1.5">
      {waiting && <Badge tone="warn">{words.waiting.badge}</Badge>}
      {trial && <Badge tone="accent">{`${trial.version} · ${words.stage(trial.stage)}`}</Badge>}
      <Badge tone={stateTones[state]}>{words.states[state]}</Badge>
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
