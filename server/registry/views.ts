import Type, { type TSchema } from 'typebox';
import type { ViewName } from '../protocol/chat.ts';
import * as shapes from '../tools/shapes.ts';

/** The data that a card must give each view. */
export const viewSchemas: Record<ViewName, TSchema> = {
  text: Type.Object({}),
  ticket: Type.Object({ ticket: shapes.Ticket }),
  tickets: shapes.TicketList,
  history: Type.Object({ ticket: shapes.Ticket, history: shapes.History }),
  deadline: Type.Object({ ticket: shapes.Ticket, sla: shapes.Sla }),
  notifications: Type.Object({ ticket: shapes.Ticket, notifications: shapes.Notifications }),
  report: Type.Object({ report: shapes.Report }),
  articles: Type.Object({ articles: shapes.Articles }),
  services: Type.Object({ services: shapes.Services }),
};

export const viewNames = Object.keys(viewSchemas) as [ViewName, ...ViewName[]];
