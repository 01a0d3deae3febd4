// What results must hold for cards and views to rely on. The full types are in the protocol.
import Type from 'typebox';
import { priorities, statuses } from '../protocol/tickets.ts';

export const Key = Type.String({ pattern: '^IT-\\d+$' });
export const Text = Type.String({ minLength: 1 });
export const Period = Type.String({ pattern: '^\\d{4}-\\d\\d-\\d\\d~\\d{4}-\\d\\d-\\d\\d$' });
export const Priority = Type.Enum(priorities);

export const Ticket = Type.Object({ key: Key, title: Text, status: Type.Enum(statuses), priority: Priority });
export const TicketList = Type.Object({ tickets: Type.Array(Ticket), total: Type.Integer() });
export const History = Type.Array(Type.Object({ at: Text, summary: Text }));
export const Sla = Type.Object({ state: Text, minutesLeft: Type.Number() });
export const Notifications = Type.Array(Type.Object({ at: Text, state: Text, summary: Text }));
export const Report = Type.Object({ period: Period, raised: Type.Integer(), solved: Type.Integer() });
export const Articles = Type.Array(Type.Object({ slug: Text, title: Text, passage: Type.String() }));
export const Services = Type.Array(Type.Object({ name: Text, state: Text }));
