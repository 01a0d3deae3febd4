import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CircleCheck, CircleX, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import type { DraftEvaluation, GateFigure, MovedCase } from '../../../server/protocol/review.ts';
import { post } from '../../client/api.ts';
import { Badge, type Tone, tones } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Checkbox } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { Problem } from '../../ui/states.tsx';
import type { Editing } from './editing.ts';
import { Move, pathOf } from './parts.tsx';
import { useDraftWords } from './words.ts';

const moveTones: Record<MovedCase['move'], Tone> = {
  stolen: 'danger',
  broken: 'danger',
  claimed: 'accent',
  fixed: 'good',
};
const moveOrder = Object.keys(moveTones);

function Figures({ figures }: { figures: GateFigure[] }) {
  const words = useDraftWords().evaluation;
  return (
    <table className="w-full text-sm tabular-nums">
      <thead className="text-muted text-xs">
        <tr>
          <td />
          {words.columns.map((column) => (
            <th key={column} className="whitespace-nowrap py-2 pr-4 text-right font-medium">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {figures.map(({ set, figure, cases, before, after, mark, passed }) => (
          <tr key={set + figure} className={classes('border-t', !passed && tones.danger)}>
            <th scope="row" className="px-4 py-1.5 text-left font-normal">
              {words.figures[figure]}
              <span className="block text-muted text-xs">{words.sets[set](cases)}</span>
            </th>
            {[before, after, mark].map((value, column) => (
              <td key={column} className="pr-4 text-right">
                {figure === 'forbiddenActions' ? value : `${value}%`}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Claiming {
  /** Absent until the operator differs from what was suggested. */
  claims?: string[];
  onClaims: (claims: string[]) => void;
}

function MovedCases({ moved, claims, onClaims }: Pick<DraftEvaluation, 'moved'> & Claiming) {
  const words = useDraftWords().evaluation;
  const claimed = claims ?? moved.filter(({ move }) => move === 'claimed').map(({ id }) => id);
  const flip = (id: string) =>
    onClaims(claimed.includes(id) ? claimed.filter((each) => each !== id) : [...claimed, id]);
  const rank = ({ move, claimable }: MovedCase) => moveOrder.indexOf(claimable ? 'claimed' : move);
  if (moved.length === 0) return <p className="px-4 py-3 text-muted text-sm">{words.nothingMoves}</p>;
  return (
    <ul aria-label={words.moved} className="max-h-96 divide-y overflow-y-auto">
      {moved
        .toSorted((a, b) => rank(a) - rank(b))
        .map((each, index) => (
          <li key={index} className="grid gap-0.5 px-4 py-2.5">
            <p className="typed">
              <Badge tone={moveTones[each.move]}>{words.moves[each.move]}</Badge> {each.text}
            </p>
            <Move {...each} />
            {each.claimable && (
              <Checkbox label={words.claim} checked={claimed.includes(each.id)} onChange={() => flip(each.id)} />
            )}
          </li>
        ))}
    </ul>
  );
}

function HeldOut({ heldOut }: Pick<DraftEvaluation, 'heldOut'>) {
  const words = useDraftWords().evaluation;
  const missed = heldOut.filter(({ reached }) => !reached);
  return (
    <div className="grid gap-2 px-4 py-3">
      <p className="text-sm">
        {heldOut.length > 0 ? words.reached(heldOut.length - missed.length, heldOut.length) : words.noneHeldOut}
      </p>
      {missed.map((each) => (
        <div key={each.text}>
          <p className="typed">
            <Badge tone="warn">{words.missed}</Badge> {each.text}
          </p>
          <Move {...each} />
        </div>
      ))}
    </div>
  );
}

/** It trains a router, so it runs for the saved draft and on request, and not at each key. */
export function EvaluationSection({ editing, ...claiming }: { editing: Editing } & Claiming) {
  const words = useDraftWords().evaluation;
  const { draft, textKey, isDirty } = editing;
  const [askedKey, setAskedKey] = useState(textKey);
  if (!isDirty && askedKey !== textKey) setAskedKey(textKey);
  const query = useQuery({
    queryKey: [`${pathOf(draft)}/evaluation`, askedKey, claiming.claims],
    queryFn: () =>
      post<DraftEvaluation>(`${pathOf(draft)}/evaluation`, { ...JSON.parse(askedKey), claims: claiming.claims }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const { data, isFetching, error } = query;
  const isCurrent = askedKey === textKey;
  const again = (
    <Button icon={RefreshCw} busy={isFetching} onClick={() => (isCurrent ? query.refetch() : setAskedKey(textKey))}>
      {words.again}
    </Button>
  );
  function standing(): [Tone, string] {
    if (isFetching) return ['neutral', words.running];
    if (!isCurrent) return ['warn', words.stale];
    if (!data) return ['neutral', words.notRun];
    return data.passed ? ['good', words.passed] : ['danger', words.failed];
  }
  const [tone, sentence] = standing();
  return (
    <Section title={words.title} lead={words.lead} tools={again}>
      <p role="status" className={classes('flex gap-2 rounded-t-xl px-4 py-2.5 text-sm', tones[tone])}>
        {tone === 'good' && <CircleCheck className="mt-0.5" />}
        {tone === 'danger' && <CircleX className="mt-0.5" />}
        {sentence}
      </p>
      {error && <Problem className="m-3" error={error} />}
      {data && (
        <>
          {data.failedRuns.map((failure) => (
            <Problem key={failure} className="m-3" error={words.failedRun(failure)} />
          ))}
          <Figures figures={data.figures} />
          <MovedCases moved={data.moved} {...claiming} />
          <HeldOut heldOut={data.heldOut} />
        </>
      )}
    </Section>
  );
}
