import { handoffRequest } from './handoff.ts';
import { knowledgeTools } from './knowledge.ts';
import { ticketReads } from './ticket-reads.ts';
import { ticketWrites } from './ticket-writes.ts';
import type { Tool } from './tool.ts';

/** Every tool that a card may list, by name. */
export const tools: Map<string, Tool> = new Map(
  Object.entries({
    ...ticketReads,
    ...ticketWrites,
    ...knowledgeTools,
    'handoffs.request': handoffRequest,
  }),
);
