import { type DeskReport, type Dimension, type Figures, unset } from '../../server/protocol/reports.ts';
import { useLocale } from '../words/locale.ts';
import { useReportWords } from './words.ts';

export type FigureName = keyof Figures;

/** Writes a report's values for the reader. */
export function useShow() {
  const { language, format, term } = useLocale();
  const words = useReportWords();
  const days = (period: string, year?: 'numeric') => {
    const [first = 0, last = 0] = period.split('~').map((day) => Date.parse(day));
    const options = { year, month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
    return new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, options).formatRange(first, last);
  };

  return {
    days,
    figure(name: FigureName, value: number | null) {
      if (value === null) return '–';
      if (name.startsWith('minutes')) return format.duration(value);
      if (name === 'rating') return value.toFixed(1);
      return format.number(value) + (name.endsWith('Percent') ? '%' : '');
    },
    choice(dimension: Dimension, value: string, report?: DeskReport) {
      if (value === unset) return words.unset[dimension];
      if (dimension === 'site') return report?.siteNames[value] ?? value;
      return dimension === 'category' ? term(value) : value;
    },
  };
}
