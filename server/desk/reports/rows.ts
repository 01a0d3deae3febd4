// A report as one table, for a spreadsheet.
import { type DeskReport, dimensions, figureNames, outcomeNames, unset } from '../../protocol/reports.ts';

export const reportColumns = [
  'group',
  'name',
  'from',
  'to',
  ...figureNames,
  ...outcomeNames.map((name) => `conversations.${name}`),
];

export function reportRows(report: DeskReport): object[] {
  const row = (group: string, name: string, period: string, figures: object) => {
    const [from, to] = period.split('~');
    return { group, name, from, to, ...figures };
  };
  const { period, periodBefore, conversations } = report;
  return [
    row('total', '', period, { ...report.now, conversations: conversations.now }),
    row('total', '', periodBefore, { ...report.before, conversations: conversations.before }),
    ...report.series.map((part) => row(report.step, '', part.period, part.now)),
    ...dimensions.flatMap((dimension) =>
      report.by[dimension].flatMap(({ value, now, before }) => {
        const name = (dimension === 'site' && report.siteNames[value]) || (value === unset ? '' : value);
        return [row(dimension, name, period, now), row(dimension, name, periodBefore, before)];
      }),
    ),
  ];
}
