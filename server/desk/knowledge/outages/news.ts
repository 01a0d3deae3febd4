// Tells each person linked to an outage what they have not yet heard. A link counts what it was told, in the
// transaction that tells it, so a run that is cut short or repeated loses nothing and doubles nothing.
import { Refusal } from '../../../platform/errors.ts';
import type { Localized } from '../../../protocol/basics.ts';
import { type Actor, type Change, StaleChange } from '../../change.ts';
import { commit } from '../../commit.ts';
import type { Desk } from '../../desk.ts';
import { outboxRow } from '../../outbox.ts';
import { getPerson } from '../../people.ts';
import { solveTicket } from '../../tickets/commands.ts';
import { keyOf } from '../../tickets/record.ts';
import type { LinkRecord, OutageRecord } from '../models.ts';

/** Small, because solving a ticket takes several writes and a transaction must be brief. */
const peopleAtOnce = 20;

export async function spreadAllNews(desk: Desk): Promise<void> {
  for (const id of await desk.models.outageLinks.distinct('outage', { open: true })) await spreadNews(desk, id);
}

export async function spreadNews(desk: Desk, id: string): Promise<void> {
  for (;;) {
    const outage = await desk.models.outages.findById(id).orFail().lean();
    const behind = { outage: id, told: { $lt: outage.updates.length } };
    const links = await desk.models.outageLinks.find(behind).limit(peopleAtOnce).lean();
    if (links.length === 0) return;
    await tell(desk, outage, links).catch((error) => {
      if (!(error instanceof StaleChange)) throw error;
    });
  }
}

async function tell(desk: Desk, outage: OutageRecord, links: LinkRecord[]): Promise<void> {
  const resolverId = outage.resolvedAt && outage.updates.at(-1)?.byId;
  const resolver = resolverId ? await getPerson(desk, resolverId) : null;
  const solves = await Promise.all(
    links.map((link) =>
      resolver ? solveTickets(desk, { person: resolver, origin: { channel: 'system' } }, outage, link) : [],
    ),
  );

  const news = newsOf(outage);
  const notices = links.flatMap(({ person, tickets, told }, index) => {
    // The notice of a solved ticket carries the last news already.
    const unheard = news.slice(told, solves[index]?.length ? -1 : undefined);
    return unheard
      .filter(({ byId }) => byId !== person.id)
      .map(({ text, summary }) =>
        outboxRow(person, desk.clock(), text, { summary, ticket: tickets[0] ?? null, mail: true }),
      );
  });

  await commit(desk, solves.flat(), async (session) => {
    const { matchedCount } = await desk.models.outageLinks.updateMany(
      { $or: links.map(({ _id, told, tickets }) => ({ _id, told, tickets })) },
      { $set: { told: outage.updates.length, open: !outage.resolvedAt } },
      { session },
    );
    if (matchedCount < links.length) throw new StaleChange('A link has changed.');
    await desk.models.outbox.insertMany(notices, { session, lean: true });
  });
}

/** A ticket that has been solved, cancelled or merged meanwhile is left as it is. */
async function solveTickets(desk: Desk, actor: Actor, outage: OutageRecord, link: LinkRecord): Promise<Change[]> {
  if (link.tickets.length === 0) return [];
  const language = (await getPerson(desk, link.person.id))?.language ?? 'en';
  const resolution = newsOf(outage).at(-1)?.text[language];
  const solves = link.tickets.map((number) =>
    solveTicket(desk, actor, { key: keyOf(number), resolution }).catch((error) => {
      if (error instanceof Refusal) return [];
      throw error;
    }),
  );
  return (await Promise.all(solves)).flat();
}

function newsOf({ kind, title, updates, resolvedAt }: OutageRecord) {
  const leadOf = (index: number): Localized => {
    if (index === 0) return { en: 'IT knows of this outage', zh: 'IT 已知晓此故障' };
    if (!resolvedAt || index < updates.length - 1) return { en: 'Update', zh: '最新进展' };
    return kind === 'maintenance' ? { en: 'Ended', zh: '已结束' } : { en: 'Resolved', zh: '已恢复' };
  };
  return updates.map(({ text, byId }, index) => {
    const lead = leadOf(index);
    const summary = { en: `${lead.en}: ${title.en}`, zh: `${lead.zh}：${title.zh}` };
    return { byId, summary, text: { en: `${summary.en}\n${text.en}`, zh: `${summary.zh}\n${text.zh}` } };
  });
}
