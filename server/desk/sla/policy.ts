import type { DeskSettings, Site } from '../../protocol/settings.ts';

/** The settings that deadlines follow from. */
export interface SlaPolicy extends Omit<DeskSettings, 'teams'> {
  /** Counts the changes to the desk's settings. A ticket keeps the one that it was timed by. */
  revision: number;
}

const hour = 60;

export const officeWeek = {
  workdays: [1, 2, 3, 4, 5],
  hours: [{ from: 9 * hour, to: 18 * hour }],
  holidays: [],
  makeUpDays: [],
};

export const defaultSlaPolicy = (zone: string): SlaPolicy => ({
  revision: 0,
  targets: {
    urgent: { response: 15, resolution: hour },
    high: { response: hour, resolution: 4 * hour },
    normal: { response: 4 * hour, resolution: 18 * hour },
    low: { response: 9 * hour, resolution: 45 * hour },
  },
  daysToClose: 14,
  sites: [{ id: 'main', name: 'Head office', zone, ...officeWeek }],
});

/** The first site stands in for none, and for one that has been removed. */
export const siteOf = ({ sites }: SlaPolicy, id?: string | null): Site =>
  sites.find((site) => site.id === id) ?? sites[0];
