// What the outages page shows. It names nobody, and an employee sees no ticket but their own.
import type { Outage, OutageBoard } from '../../../protocol/outages.ts';
import type { Actor } from '../../change.ts';
import type { Desk } from '../../desk.ts';
import { isStaff } from '../../policy.ts';
import { keyOf } from '../../tickets/record.ts';
import { findServices } from '../services.ts';
import { listClusters } from './clusters.ts';
import { linkId, toSummary, unresolved } from './record.ts';

const pastShown = 10;

export async function readBoard(desk: Desk, actor: Actor): Promise<OutageBoard> {
  const { person } = actor;
  const { outages, outageLinks } = desk.models;
  const [services, current, past, clusters] = await Promise.all([
    findServices(desk, actor),
    outages.find(unresolved).sort({ startsAt: 1 }).lean(),
    outages
      .find({ resolvedAt: { $ne: null } })
      .sort({ resolvedAt: -1 })
      .limit(pastShown)
      .lean(),
    isStaff(person) ? listClusters(desk, actor) : [],
  ]);

  const shown = [...current, ...past].map(async (outage): Promise<Outage> => {
    const own = linkId(outage._id, person.id);
    const links = await outageLinks
      .find(isStaff(person) ? { outage: outage._id } : { _id: own }, { tickets: 1 })
      .lean();
    const numbers = links.flatMap(({ tickets }) => tickets).sort((a, b) => a - b);
    return {
      ...toSummary(
        outage,
        links.some(({ _id }) => _id === own),
        person.language,
        desk.clock(),
      ),
      services: services.filter(({ id }) => outage.serviceIds.includes(id)).map(({ name }) => name),
      resolvedAt: outage.resolvedAt?.toISOString() ?? null,
      updates: outage.updates.map(({ at, text }) => ({ at: at.toISOString(), text: text[person.language] })).reverse(),
      tickets: numbers.map(keyOf),
      ...(isStaff(person) && { people: links.length }),
    };
  });
  return { services, outages: await Promise.all(shown), clusters };
}
