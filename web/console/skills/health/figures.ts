import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { get, post } from '../../../client/api.ts';
import { useLocale } from '../../../words/locale.ts';
import { skillsPath } from '../parts.tsx';
import { useSkillWords } from '../words.ts';

export const usualSpan = 28;

const units = {
  calls: 'number',
  triggerAccuracy: 'share',
  success: 'share',
  slotCompleteness: 'share',
  abandonment: 'share',
  negativeFeedback: 'share',
  correctionCost: 'number',
  latency: 'time',
  tokens: 'number',
  cacheHitRate: 'share',
} as const;

export type FigureName = keyof typeof units;
export const figureNames = Object.keys(units) as FigureName[];
export const isShare = (name: FigureName) => units[name] === 'share';

export function useFigureText() {
  const { format } = useLocale();
  const { milliseconds } = useSkillWords().figures;
  return (name: FigureName, value: number | null) => {
    if (value === null) return '–';
    if (isShare(name)) return `${Math.round(value * 100)}%`;
    const amount = format.number(Math.round(value * 10) / 10);
    return units[name] === 'time' ? milliseconds(amount) : amount;
  };
}

/** Shows the stored figures at once, and reads them again when the server has counted today's requests. */
export function useHealth<Answer>(days: number, name?: string) {
  const counting = useQuery({
    queryKey: ['skill-health-count'],
    queryFn: () => post('/api/skill-health/count'),
    staleTime: 5_000,
    refetchOnWindowFocus: false,
  });
  const path = name ? `/api/skill-health/${encodeURIComponent(name)}` : '/api/skill-health';
  // Under the list's key, so that news of any skill reads it again.
  return useQuery({
    queryKey: [skillsPath, { path, days, counted: counting.dataUpdatedAt }],
    queryFn: () => get<Answer>(`${path}?days=${days}`),
    placeholderData: keepPreviousData,
  });
}
