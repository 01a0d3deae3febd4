import type { SkillHealth } from '../../../../server/protocol/health.ts';
import { Badge } from '../../../ui/badge.tsx';
import { DownloadButton } from '../../../ui/download-button.tsx';
import { Section } from '../../../ui/section.tsx';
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

export function TrainingSection() {
  const words = useHealthWords().training;
  return (
    <Section title={words.title} lead={words.lead}>
      <div className="flex flex-wrap items-center gap-3 px-4 py-3">
        <p className="flex-1 basis-64 text-sm">{words.caution}</p>
        <DownloadButton path="/api/training.jsonl">{words.download}</DownloadButton>
      </div>
    </Section>
  );
}
