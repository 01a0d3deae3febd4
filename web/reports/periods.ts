/** Named periods move with the calendar, so that a bookmark of "last week" stays last week. */
export const presets = ['7-days', '28-days', '90-days', 'last-week', 'this-month', 'last-month', 'this-year'] as const;
export type Preset = (typeof presets)[number];

/** The days of a named period, as the API takes them. Weeks start on Monday. */
export function periodOf(preset: Preset, now: Date, timeZone: string): string {
  const parts = new Intl.DateTimeFormat('en', { timeZone }).formatToParts(now);
  const part = (name: string) => Number(parts.find(({ type }) => type === name)?.value);
  const [year, month, today] = [part('year'), part('month') - 1, part('day')];
  const day = (date: number, inMonth = month) => new Date(Date.UTC(year, inMonth, date));
  const monday = today - ((day(today).getUTCDay() + 6) % 7);

  const ends = {
    '7-days': [day(today - 6), day(today)],
    '28-days': [day(today - 27), day(today)],
    '90-days': [day(today - 89), day(today)],
    'last-week': [day(monday - 7), day(monday - 1)],
    'this-month': [day(1), day(today)],
    'last-month': [day(1, month - 1), day(0)],
    'this-year': [day(1, 0), day(today)],
  };
  return ends[preset].map((date) => date.toISOString().slice(0, 10)).join('~');
}
