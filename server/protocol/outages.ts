import Type, { type Static } from 'typebox';
import type { Localized, Timestamp } from './basics.ts';
import type { Service } from './desk.ts';

/** Worst first. Each is also the state that it gives to its services. */
export const outageKinds = ['down', 'degraded', 'maintenance'] as const;
export type OutageKind = (typeof outageKinds)[number];

/** Words in either language or both. Whoever reads the missing one gets the other. */
const bilingual = (maxLength: number) =>
  Type.Partial(Type.Object({ en: Type.String({ maxLength }), zh: Type.String({ maxLength }) }));
const [Name, Message] = [bilingual(200), bilingual(4_000)];
const Instant = Type.String({ format: 'date-time' });
const Keys = Type.Array(Type.String({ maxLength: 40 }), { maxItems: 1_000 });

export const ServiceDraft = Type.Object({
  name: Name,
  /** Other names for it, in any language. */
  aliases: Type.Optional(Type.Array(Type.String({ maxLength: 100 }), { maxItems: 50 })),
});
export type ServiceDraft = Static<typeof ServiceDraft>;

export const NewOutage = Type.Object({
  kind: Type.Enum(outageKinds),
  title: Name,
  text: Message,
  /** Their ids. */
  services: Type.Array(Type.String({ maxLength: 100 }), { maxItems: 200 }),
  /** Maintenance needs both, and an outage takes neither. */
  startsAt: Type.Optional(Instant),
  endsAt: Type.Optional(Instant),
  tickets: Type.Optional(Keys),
});
export type NewOutage = Static<typeof NewOutage>;

export const OutageUpdate = Type.Object({
  text: Message,
  resolved: Type.Optional(Type.Boolean()),
  /** An outage may get better or worse, and maintenance may end at another time. */
  kind: Type.Optional(Type.Enum(['down', 'degraded'])),
  endsAt: Type.Optional(Instant),
});
export type OutageUpdate = Static<typeof OutageUpdate>;

export const OutageTickets = Type.Object({ tickets: Keys, linked: Type.Optional(Type.Boolean()) });
export type OutageTickets = Static<typeof OutageTickets>;

export const Following = Type.Object({ following: Type.Boolean() });

export interface OutageSummary {
  id: string;
  kind: OutageKind;
  phase: 'planned' | 'active' | 'resolved';
  title: string;
  startsAt: Timestamp;
  endsAt: Timestamp | null;
  /** Whether the viewer hears its news, by choice or through a ticket. */
  following: boolean;
}

export interface Outage extends OutageSummary {
  services: string[];
  resolvedAt: Timestamp | null;
  /** Newest first. */
  updates: { at: Timestamp; text: string }[];
  /** The linked tickets: all for a handler, and an employee's own. */
  tickets: string[];
  /** For handlers: how many hear its news. */
  people?: number;
}

export interface ServiceStatus extends Service {
  id: string;
  names: Localized;
  aliases: string[];
  /** What gives it its state or, while it is up, its next maintenance. */
  outage: OutageSummary | null;
}

/** Similar incidents that came from several people within minutes. */
export interface Cluster {
  id: string;
  since: Timestamp;
  tickets: { key: string; title: string }[];
  /** The ids of the services that most of them name. */
  services: string[];
}

/** `GET /api/outages`. Only handlers get clusters. */
export interface OutageBoard {
  services: ServiceStatus[];
  outages: Outage[];
  clusters: Cluster[];
}
