import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Check, Tag } from 'lucide-react';
import { useState } from 'react';
import type { LabelledCase } from '../../../server/protocol/review.ts';
import { post } from '../../client/api.ts';
import { refetch } from '../../client/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { useToast } from '../../ui/toast.tsx';
import { casesPath, useSkills, useSkillTitles } from './parts.tsx';
import { useDraftWords } from './words.ts';

interface LabelProps {
  /** The id of the turn that holds the message. */
  turn: string;
  /** The likeliest right answer, which one click saves. */
  skills: string[];
  /** The label that it has already. */
  labelled?: string[];
}

/** Makes a real message a labelled case. */
export function LabelButton({ turn, skills, labelled }: LabelProps) {
  const words = useDraftWords().label;
  const [queries, toast, titles] = [useQueryClient(), useToast(), useSkillTitles()];
  const first = (labelled ?? skills).join();
  const [chosen, setChosen] = useState(first);
  const namesIn = (value: string) => value.split(',').filter(Boolean);
  const saving = useMutation({
    mutationFn: () => post<LabelledCase>(casesPath, { turn, skills: namesIn(chosen) }),
    onSuccess: () => refetch(queries, casesPath),
    onError: toast,
  });
  const inUse = useSkills().flatMap(({ name, stable }) => (stable ? name : []));
  const options = [...new Set(['', first, ...inUse])].map((value) => ({ value, label: titles(namesIn(value)) }));
  const isSaved = (saving.data?.skills ?? labelled)?.join() === chosen;
  return (
    <span className="flex items-center gap-2">
      <Select
        aria-label={words.skill}
        className="w-44 min-w-0 text-sm"
        options={options}
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
      />
      <Button
        icon={isSaved ? Check : Tag}
        look={isSaved ? 'quiet' : 'plain'}
        className="min-w-32 shrink-0"
        busy={saving.isPending}
        onClick={() => isSaved || saving.mutate()}
      >
        {isSaved ? words.saved : words.save}
      </Button>
    </span>
  );
}
