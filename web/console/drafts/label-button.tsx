import { Check, Tag } from 'lucide-react';
import { useState } from 'react';
import type { LabelledCase } from '../../../server/protocol/review.ts';
import { post } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { useToast } from '../../ui/toast.tsx';
import { useSkills } from '../skills/parts.tsx';
import { casesPath, useSkillTitles } from './parts.tsx';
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
  const [toast, titles] = [useToast(), useSkillTitles()];
  const first = (labelled ?? skills).join();
  const [chosen, setChosen] = useState(first);
  const namesIn = (value: string) => value.split(',').filter(Boolean);
  const saving = useChange([casesPath], () => post<LabelledCase>(casesPath, { turn, skills: namesIn(chosen) }), {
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
