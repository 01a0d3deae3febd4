import { useMutation } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import type { TraceReplay } from '../../../server/protocol/console.ts';
import { post } from '../../client/api.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/section.tsx';
import { Problem } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { dotted } from '../dotted.ts';
import { OutcomeBadge, tracesPath } from './parts.tsx';
import { useTraceWords } from './words.ts';

function Replayed({ title, version, outcome, reply, error, differences }: TraceReplay['runs'][number]) {
  const words = useTraceWords().replay;
  const { label } = useLocale();
  return (
    <div className="grid gap-1">
      <p className="flex items-center justify-between gap-2 font-medium">
        {dotted(label(title), version)}
        {outcome && <OutcomeBadge outcome={outcome} />}
      </p>
      <p className="typed border-l-2 pl-3 text-muted empty:hidden">{reply ?? error}</p>
      <p>{differences.length > 0 ? words.differs : words.agrees}</p>
      {differences.length > 0 && (
        <ul lang="en" className="list-disc pl-5">
          {[...new Set(differences)].map((difference) => (
            <li key={difference}>{difference}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function ReplaySection({ id }: { id: string }) {
  const words = useTraceWords().replay;
  const replay = useMutation({
    mutationFn: (current: boolean) => post<TraceReplay>(`${tracesPath}/${id}/replay`, { current }),
  });
  const buttonFor = (current: boolean) => (
    <Button
      icon={RotateCcw}
      busy={replay.isPending && replay.variables === current}
      onClick={() => replay.mutate(current)}
    >
      {current ? words.current : words.same}
    </Button>
  );
  return (
    <Section title={words.title} lead={words.lead}>
      <div className="flex flex-wrap gap-2 p-4">
        {buttonFor(false)}
        {buttonFor(true)}
      </div>
      <div role="status" className="grid gap-4 p-4 text-sm">
        {replay.data?.runs.map((run, place) => (
          <Replayed key={place} {...run} />
        ))}
        <Problem error={replay.error} />
        {!replay.data && !replay.error && <p className="text-muted">{words.idle}</p>}
      </div>
    </Section>
  );
}
