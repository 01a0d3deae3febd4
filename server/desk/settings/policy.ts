// The desk's settings are one record, which every server holds in memory.
import type { ClientSession } from 'mongoose';
import { Refusal } from '../../platform/errors.ts';
import type { Localized } from '../../protocol/basics.ts';
import type { DeskSettings } from '../../protocol/settings.ts';
import { priorities, priorityLabels } from '../../protocol/tickets.ts';
import { audited } from '../audit.ts';
import { type Actor, type Change, StaleChange } from '../change.ts';
import type { Desk } from '../desk.ts';
import { requireOperator, requireStaff } from '../policy.ts';
import type { SlaPolicy } from '../sla/policy.ts';
import { listTeams } from '../teams.ts';

/** Brings this server up to date. The change stream calls it after every change. */
export async function refreshSettings(desk: Desk): Promise<SlaPolicy> {
  const { sla } = await desk.models.settings.findById('desk').orFail().lean();
  if (sla.revision > desk.sla.revision) Object.assign(desk, { sla, timeZone: sla.sites[0].zone });
  return desk.sla;
}

export async function getSettings(desk: Desk, { person }: Actor): Promise<DeskSettings> {
  requireStaff(person);
  const { targets, daysToClose, sites } = desk.sla;
  return { targets, daysToClose, sites, teams: await listTeams(desk) };
}

interface Revision extends Partial<Omit<SlaPolicy, 'revision'>> {
  /** What else to write. */
  alongside?(session: ClientSession): Promise<unknown>;
}

/** An operator's command. Each makes a new revision, so no two are ever checked against the same settings. */
export const settingsCommand =
  <Input extends object>(action: string, revise: (input: Input, sla: SlaPolicy, desk: Desk) => Promise<Revision>) =>
  async (desk: Desk, actor: Actor, input: Input): Promise<Change<void>> => {
    requireOperator(actor.person);
    const before = await refreshSettings(desk);
    const { alongside, ...changes } = await revise(input, before, desk);
    const sla = { ...before, ...changes, revision: before.revision + 1 };
    return audited(desk, actor, { action, values: input }, undefined, async (session) => {
      const unmoved = { _id: 'desk' as const, 'sla.revision': before.revision };
      const { matchedCount } = await desk.models.settings.updateOne(unmoved, { $set: { sla } }, { session });
      if (matchedCount === 0) throw new StaleChange('The settings have changed.');
      await alongside?.(session);
    });
  };

export const invalid = (words: Localized) => new Refusal('invalid', words);

export const editSettings = settingsCommand<Partial<Pick<SlaPolicy, 'targets' | 'daysToClose'>>>(
  'editSettings',
  async (edit, sla) => {
    const { targets = sla.targets, daysToClose = sla.daysToClose } = edit;
    const reversed = priorities.find((priority) => targets[priority].response > targets[priority].resolution);
    if (!reversed) return { targets, daysToClose };
    throw invalid({
      en: `For ${priorityLabels[reversed].en} tickets, the time to respond is longer than the time to solve.`,
      zh: `优先级为“${priorityLabels[reversed].zh}”的工单，响应时限不能长于解决时限。`,
    });
  },
);
