// The first operator's checklist. Whether a step is done is read from the desk each time; only skips are stored.
import { isDeepStrictEqual } from 'node:util';
import { accountsOf, byPassword } from '../../desk/accounts/records.ts';
import { audited } from '../../desk/audit.ts';
import type { Actor, Change } from '../../desk/change.ts';
import { readMailing } from '../../desk/delivery/mailing.ts';
import type { Desk } from '../../desk/desk.ts';
import { requireOperator } from '../../desk/policy.ts';
import { defaultSlaPolicy } from '../../desk/sla/policy.ts';
import type { Settings } from '../../platform/settings.ts';
import { isLoopbackName } from '../../platform/sign-in-settings.ts';
import { type Checklist, type SetupStep, setupSteps } from '../../protocol/sign-in.ts';

const skipsOf = ({ connection }: Desk) => connection.collection<{ _id: SetupStep }>('skipped_steps');

export async function readChecklist(desk: Desk, actor: Actor, settings: Settings, address: string): Promise<Checklist> {
  requireOperator(actor.person);
  const { models, sla } = desk;
  const [skipped, teams, services, articles, mailing, joined, byProvider] = await Promise.all([
    skipsOf(desk).distinct('_id'),
    models.teams.countDocuments(),
    models.services.countDocuments(),
    models.articles.countDocuments(),
    readMailing(desk),
    accountsOf(desk).distinct('userId'),
    accountsOf(desk).findOne({ providerId: { $ne: byPassword } }),
  ]);
  const mailServer = settings.smtpUrl ? new URL(settings.smtpUrl).host : null;
  const isDone: Record<SetupStep, boolean> = {
    address: settings.publicUrl === address && !isLoopbackName(new URL(address).hostname),
    sites: !isDeepStrictEqual(sla.sites, defaultSlaPolicy(settings.timeZone).sites),
    teams: teams > 0,
    services: services > 0,
    mail: mailing.testedWith === mailServer,
    'sign-in': settings.oidc ? byProvider !== null : joined.length > 1,
    articles: articles > 0,
  };
  const provider = settings.oidc?.name ?? null;
  return {
    steps: setupSteps.map((id) => ({ id, state: isDone[id] ? 'done' : skipped.includes(id) ? 'skipped' : 'todo' })),
    facts: { address, sites: sla.sites.length, teams, services, mailServer, provider, joined: joined.length, articles },
  };
}

export async function skipStep(
  desk: Desk,
  actor: Actor,
  values: { step: SetupStep; skipped: boolean },
): Promise<Change<object>> {
  requireOperator(actor.person);
  const step = { _id: values.step };
  return audited(desk, actor, { action: 'skipStep', values }, {}, async (session) => {
    if (values.skipped) await skipsOf(desk).replaceOne(step, {}, { upsert: true, session });
    else await skipsOf(desk).deleteOne(step, { session });
  });
}
