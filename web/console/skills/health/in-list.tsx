import { Download } from 'lucide-react';
import type { SkillHealth } from '../../../../server/protocol/health.ts';
import { Badge } from '../../../ui/badge.tsx';
import { buttonClass } from '../../../ui/button.tsx';
import { Section } from '../../delivery/parts.tsx';
import { figureNames, useFigureText } from './figures.ts';
import { useHealthWords } from './words.ts';

export function HealthBadges({ probe, rarelyUsed }: Partial<SkillHealth>) {
  const words = useHealthWords();
  return (
    <>
      {rarelyUsed && <Badge tone="warn">{words.rare.badge}</Badge>}
      {probe && <Badge tone={probe.ok ? 'neutral' : 'danger'}>{words.probe[probe.ok ? 'passing' : 'failing']}</Badge>}
    </>
  );
}

export function HealthStrip({ figures }: Partial<SkillHealth>) {
  const words = useHealthWords();
  const textOf = useFigureText();
  if (!figures?.calls) return null;
  return (
    <span className="mt-1 grid w-full grid-cols-2 gap-x-4 sm:grid-cols-5 sm:gap-y-1.5">
      {figureNames.map((name) => (
        <span key={name} className="items-baseline justify-between gap-1 max-sm:flex">
          <span className="block truncate text-muted text-xs">{words.figures[name].title}</span>{' '}
          <span className="whitespace-nowrap text-sm tabular-nums">{textOf(name, figures[name])}</span>
        </span>
      ))}
    </span>
  );
}

export function TrainingSection() {
  const words = useHealthWords().training;
  return (
    <Section title={words.title} lead={words.lead}>
      <div className="flex flex-wrap items-center gap-3 px-4 py-3">
        <p className="flex-1 basis-64 text-sm">{words.caution}</p>
        <a download href="/api/training.jsonl" className={buttonClass()}>
          <Download />
          {words.download}
        </a>
      </div>
    </Section>
  );
}
