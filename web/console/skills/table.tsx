import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { SkillHealth } from '../../../server/protocol/health.ts';
import type { SkillSummary } from '../../../server/protocol/skills.ts';
import { classes } from '../../ui/classes.ts';
import { useLocale } from '../../words/locale.ts';
import { dotted } from '../dotted.ts';
import { type FigureName, figureNames, useFigureText } from './health/figures.ts';
import { HealthBadges } from './health/in-list.tsx';
import { useHealthWords } from './health/words.ts';
import { SkillBadges } from './parts.tsx';
import { useSkillWords } from './words.ts';

export type Listed = SkillSummary & { health?: SkillHealth };

/** A narrower table keeps fewer columns. The skill's own page has them all. */
const shownFrom: Record<FigureName, string> = {
  calls: '',
  success: '',
  triggerAccuracy: '@max-xl:hidden',
  negativeFeedback: '@max-xl:hidden',
  latency: '@max-xl:hidden',
  slotCompleteness: '@max-3xl:hidden',
  abandonment: '@max-3xl:hidden',
  correctionCost: '@max-5xl:hidden',
  tokens: '@max-5xl:hidden',
  cacheHitRate: '@max-5xl:hidden',
};

const figureOf = ({ health }: Listed, name: FigureName) =>
  health && (name === 'calls' || health.figures.calls > 0) ? health.figures[name] : null;

function urgencyOf({ waiting, trial, state, health }: Listed): number {
  if (waiting || health?.probe?.ok === false) return 2;
  return trial || state !== 'live' ? 1 : 0;
}

interface Order {
  by: FigureName;
  descending: boolean;
}

/** Until an order is chosen, those that want an operator's eye come first. A skill with no figure comes last. */
function sorted(skills: Listed[], order?: Order): Listed[] {
  const { by = 'calls', descending = true } = order ?? {};
  const rankOf = (skill: Listed) => {
    const figure = figureOf(skill, by);
    return figure === null ? Number.MAX_VALUE : figure * (descending ? -1 : 1);
  };
  return skills.toSorted((a, b) => (order ? 0 : urgencyOf(b) - urgencyOf(a)) || rankOf(a) - rankOf(b));
}

function Row(skill: Listed) {
  const { label } = useLocale();
  const textOf = useFigureText();
  return (
    <tr className="row relative border-t">
      <th scope="row" className="py-2.5 pl-4 text-left font-normal">
        <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <Link to={`/console/skills/${skill.name}`} className="rounded-sm font-medium after:absolute after:inset-0">
            {label(skill.title)}
          </Link>
          <HealthBadges {...skill.health} />
          <SkillBadges {...skill} quietWhenLive />
        </span>
        <span className="wrap-anywhere text-muted text-xs">{dotted(skill.name, skill.stable, skill.owner)}</span>
      </th>
      {figureNames.map((name) => {
        const figure = figureOf(skill, name);
        return (
          <td
            key={name}
            className={classes(
              'whitespace-nowrap pr-3 text-sm tabular-nums',
              shownFrom[name],
              figure === null && 'text-muted',
            )}
          >
            {textOf(name, figure)}
          </td>
        );
      })}
    </tr>
  );
}

export function SkillsTable({ skills }: { skills: Listed[] }) {
  const [words, { figures }] = [useSkillWords(), useHealthWords()];
  const [order, setOrder] = useState<Order>();
  const [Arrow, direction] = order?.descending
    ? ([ArrowDown, 'descending'] as const)
    : ([ArrowUp, 'ascending'] as const);
  return (
    <div className="card @container overflow-hidden">
      <table className="w-full text-right">
        <thead className="text-muted text-xs">
          <tr className="align-bottom">
            <th scope="col" className="py-3 pl-4 text-left font-medium">
              {words.skill}
            </th>
            {figureNames.map((name) => (
              <th
                key={name}
                scope="col"
                aria-sort={order?.by === name ? direction : undefined}
                className={classes('w-16 py-2 pr-3 font-medium', shownFrom[name])}
              >
                <button
                  type="button"
                  title={figures[name].meaning}
                  className={classes(
                    'break-keep rounded-sm py-1 text-right hover:text-ink',
                    order?.by === name && 'text-ink',
                  )}
                  onClick={() => setOrder({ by: name, descending: order?.by !== name || !order.descending })}
                >
                  {order?.by === name && <Arrow className="inline size-3" />}
                  {figures[name].title}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted(skills, order).map((skill) => (
            <Row key={skill.name} {...skill} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
