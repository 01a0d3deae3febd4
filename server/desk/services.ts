import { fold } from '../language/fold.ts';
import type { Localized } from '../protocol/basics.ts';
import type { Service } from '../protocol/desk.ts';
import type { Actor } from './change.ts';
import type { Desk } from './desk.ts';
import type { ServiceRecord } from './records.ts';
import { mentions } from './search/terms.ts';

export interface ServiceInput {
  name: string | Localized;
  /** Other names for it, in any language. */
  aliases?: string[];
  state: Service['state'];
  note?: string | Localized | null;
  since?: Date;
}

const worstFirst: Service['state'][] = ['down', 'degraded', 'maintenance', 'up'];

/** The services that the text names, or all of them without a text. Those in trouble come first. */
export async function findServices(desk: Desk, actor: Actor, { text }: { text?: string } = {}): Promise<Service[]> {
  const { language } = actor.person;
  const services = await desk.models.services.find().sort({ _id: 1 }).lean();
  const isNamed = text?.trim() ? mentions(text) : () => true;
  return services
    .filter(({ name, aliases }) => [name.en, name.zh, ...aliases].some(isNamed))
    .sort((a, b) => worstFirst.indexOf(a.state) - worstFirst.indexOf(b.state))
    .map(({ name, state, note, since }) => ({
      name: name[language],
      state,
      note: note?.[language] ?? null,
      since: since.toISOString(),
    }));
}

/** Adds the service, or replaces the one with its English name. */
export async function saveService(desk: Desk, { name, aliases = [], state, note, since }: ServiceInput): Promise<void> {
  const service: Omit<ServiceRecord, '_id'> = {
    name: inBoth(name),
    aliases,
    state,
    note: note ? inBoth(note) : null,
    since: since ?? desk.clock(),
  };
  await desk.models.services.updateOne({ _id: fold(service.name.en) }, { $set: service }, { upsert: true });
}

const inBoth = (text: string | Localized): Localized => (typeof text === 'string' ? { en: text, zh: text } : text);
