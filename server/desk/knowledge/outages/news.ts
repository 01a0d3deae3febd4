// Tells each person linked to an outage what they have not yet heard. A link counts what it was told, in the
// transaction that tells it, so a run that is cut short or repeated loses nothing and doubles nothing.
import { Refusal } from '../../../platform/errors.ts';
import type { Language, Localized } from '../../../protocol/basics.ts';
import { type Change, StaleChange } from '../../change.ts';
import { commit } from '../../commit.ts';
import { outboxRow } from '../../delivery/outbox.ts';
import type { Desk } from '../../desk.ts';
import { deskActor } from '../../desk-actor.ts';
import { getPeople } from '../../people.ts';
import { isStaff } from '../../policy.ts';
import { solveTicket } from '../../tickets/commands.ts';
import { keyOf } from '../../tickets/record.ts';
import type { LinkRecord, OutageRecord } from '../models.ts';

/** Small, because solving a ticket takes several writes and a transaction must be brief. */
const peopleInTransaction = 10;
const transactionsAtOnce = 5;

export async function spreadAllNews(desk: Desk): Promise<void> {
  for (const id of await desk.models.outageLinks.distinct('outage', { open: true })) await spreadNews(desk, id);
}

export async function spreadNews(desk: Desk, id: string): Promise<void> {
  for (;;) {
    const outage = await desk.models.outages.findById(id).orFail().lean();
    const behind = { outage: id, told: { $lt: outage.updates.length } };
    const links = await desk.models.outageLinks
      .find(behind)
      .limit(peopleInTransaction * transactionsAtOnce)
      .lean();
    if (links.length === 0) return;
    const batches: Promise<void>[] = [];
    while (links.length > 0) batches.push(tell(desk, outage, links.splice(0, peopleInTransaction)));
    // A stale batch is simply read again.
    for (const batch of await Promise.allSettled(batches)) {
      if (batch.status === 'rejected' && !(batch.reason instanceof StaleChange)) throw batch.reason;
    }
  }
}

async function tell(desk: Desk, outage: OutageRecord, links: LinkRecord[]): Promise<void> {
  const solves = await solveTickets(desk, outage, links);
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

/** For each link, what solves its tickets in the resolver's name. One that has ended meanwhile is left as it is. */
async function solveTickets(desk: Desk, outage: OutageRecord, links: LinkRecord[]): Promise<Change[][]> {
  const last = newsOf(outage).at(-1);
  if (!outage.resolvedAt || !last?.byId) return [];
  const found = await getPeople(desk, [last.byId, ...links.map(({ person }) => person.id)]);
  const people = new Map(found.map((person) => [person.id, person]));
  const resolver = people.get(last.byId);
  const actor = resolver && isStaff(resolver) ? { ...deskActor, person: resolver } : deskActor;

  const solve = (number: number, language: Language) =>
    solveTicket(desk, actor, { key: keyOf(number), resolution: last.text[language] }).catch((error) => {
      if (error instanceof Refusal) return [];
      throw error;
    });
  return Promise.all(
    links.map(async ({ person, tickets }) => {
      const language = people.get(person.id)?.language ?? 'en';
      return (await Promise.all(tickets.map((number) => solve(number, language)))).flat();
    }),
  );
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
