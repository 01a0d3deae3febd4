// The shared services that the desk tracks. Their state follows from the outages that are posted.
import { fold } from '../../language/fold.ts';
import { Refusal } from '../../platform/errors.ts';
import { outageKinds, type ServiceDraft, type ServiceStatus } from '../../protocol/outages.ts';
import { audited } from '../audit.ts';
import { type Actor, type Change, StaleChange } from '../change.ts';
import { increment, readCounter } from '../counters.ts';
import type { Desk } from '../desk.ts';
import { requireStaff } from '../policy.ts';
import { newId } from '../records.ts';
import { mentions } from '../search/terms.ts';
import { inBoth, tidyNames } from './bilingual.ts';
import type { ServiceRecord } from './models.ts';
import { linkId, phaseOf, toSummary, unresolved } from './outages/record.ts';

const worstFirst: ServiceStatus['state'][] = [...outageKinds, 'up'];

export const noSuchService = () => new Refusal('not_found', { en: 'There is no such service.', zh: '没有这项服务。' });

export function namedIn(text: string, services: ServiceRecord[]): ServiceRecord[] {
  const isNamed = mentions(text);
  return services.filter(({ name, aliases }) => [name.en, name.zh, ...aliases].some(isNamed));
}

/** The services that the text names, or all of them without a text. Those in trouble come first. */
export async function findServices(
  desk: Desk,
  { person }: Actor,
  { text }: { text?: string } = {},
): Promise<ServiceStatus[]> {
  const { language } = person;
  const now = desk.clock();
  const all = await desk.models.services.find().sort({ 'name.en': 1 }).lean();
  const services = text?.trim() ? namedIn(text, all) : all;
  if (services.length === 0) return [];

  const outages = await desk.models.outages.find(unresolved).sort({ startsAt: 1 }).lean();
  const links = await desk.models.outageLinks
    .find({ _id: { $in: outages.map(({ _id }) => linkId(_id, person.id)) } })
    .lean();
  const inPhase = (phase: string) => outages.filter((outage) => phaseOf(outage, now) === phase);
  const active = inPhase('active').sort((a, b) => worstFirst.indexOf(a.kind) - worstFirst.indexOf(b.kind));

  const statuses = services.map(({ _id, name, aliases, createdAt }): ServiceStatus => {
    const trouble = active.find(({ serviceIds }) => serviceIds.includes(_id));
    const outage = trouble ?? inPhase('planned').find(({ serviceIds }) => serviceIds.includes(_id));
    const isFollowed = links.some((link) => outage && link._id === linkId(outage._id, person.id));
    return {
      id: _id,
      name: name[language],
      names: name,
      aliases,
      state: trouble?.kind ?? 'up',
      note: trouble?.updates.at(-1)?.text[language] ?? null,
      since: (trouble?.startsAt ?? createdAt).toISOString(),
      outage: outage ? toSummary(outage, isFollowed, language, now) : null,
    };
  });
  return statuses.sort((a, b) => worstFirst.indexOf(a.state) - worstFirst.indexOf(b.state));
}

/** Adds a service or, given its id, renames one. */
export async function saveService(
  desk: Desk,
  actor: Actor,
  input: ServiceDraft & { id?: string },
): Promise<Change<{ id: string }>> {
  requireStaff(actor.person);
  const name = inBoth(input.name, { en: 'Give the service a name.', zh: '请填写服务名称。' });
  const revision = await readCounter(desk, 'services');
  const services = await desk.models.services.find().lean();
  if (input.id && !services.some(({ _id }) => _id === input.id)) throw noSuchService();
  const id = input.id ?? newId();
  const namesake = services.find(
    (other) => other._id !== id && (fold(other.name.en) === fold(name.en) || fold(other.name.zh) === fold(name.zh)),
  );
  if (namesake) {
    throw new Refusal('conflict', {
      en: `There is already a service called ${namesake.name.en}.`,
      zh: `已经有名为“${namesake.name.zh}”的服务了。`,
    });
  }

  return audited(desk, actor, { action: 'saveService', values: input }, { id }, async (session) => {
    if ((await increment(desk, 'services', session)) !== revision + 1) throw new StaleChange('The services changed.');
    const update = { $set: { name, aliases: tidyNames(input.aliases) }, $setOnInsert: { createdAt: desk.clock() } };
    await desk.models.services.updateOne({ _id: id }, update, { upsert: true, session });
  });
}

export async function deleteService(desk: Desk, actor: Actor, { id }: { id: string }): Promise<Change<{ id: string }>> {
  requireStaff(actor.person);
  if (!(await desk.models.services.exists({ _id: id }))) throw noSuchService();
  const outage = await desk.models.outages.findOne({ serviceIds: id, ...unresolved }).lean();
  if (outage) {
    throw new Refusal('conflict', {
      en: `Resolve “${outage.title.en}” first: it is about this service.`,
      zh: `“${outage.title.zh}”涉及这项服务，请先结束它。`,
    });
  }
  return audited(desk, actor, { action: 'deleteService', values: { id } }, { id }, async (session) => {
    await desk.models.services.deleteOne({ _id: id }, { session });
  });
}
