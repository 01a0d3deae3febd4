import type { DeskCommand } from '../../desk/change.ts';
import { run } from '../../desk/commit.ts';
import {
  fileFromHandoff,
  getHandoff,
  handBack,
  joinHandoff,
  listHandoffs,
  sayInHandoff,
} from '../../desk/handoffs/answering.ts';
import { getOwnHandoff, leaveHandoff } from '../../desk/handoffs/asking.ts';
import { reportPresence } from '../../desk/handoffs/presence.ts';
import { deleteReply, listSavedReplies, saveReply } from '../../desk/handoffs/saved-replies.ts';
import { HandBack, HandlerMessage, HandoffTicket, PresenceEdit, SavedReplyForm } from '../../protocol/handoffs.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { validator } from '../validate.ts';

const readMessage = validator(HandlerMessage);
const readHandBack = validator(HandBack);
const readTicket = validator(HandoffTicket);
const readPresence = validator(PresenceEdit);
const readReply = validator(SavedReplyForm);

export function handoffRoutes({ desk }: Services): Route[] {
  const step = <Body>(name: string, command: DeskCommand<Body & { id: string }>, read: (body: unknown) => Body) =>
    forPeople(`POST /api/handoffs/:id/${name}`, async ({ actor, request, param }) => {
      // A handler who acts is there, with or without a page.
      await reportPresence(desk, actor, {});
      return { handoff: await run(desk, actor, command, { ...read(request.body ?? {}), id: param('id') }) };
    });

  return [
    forPeople('GET /api/chat/handoff', async ({ actor }) => ({ handoff: await getOwnHandoff(desk, actor) })),
    forPeople('POST /api/chat/handoff/leave', async ({ actor }) => {
      await run(desk, actor, leaveHandoff, {});
      return { handoff: null };
    }),

    forPeople('POST /api/presence', ({ actor, request }) =>
      reportPresence(desk, actor, readPresence(request.body ?? {})),
    ),

    forPeople('GET /api/handoffs', async ({ actor }) => ({ handoffs: await listHandoffs(desk, actor) })),
    forPeople('GET /api/handoffs/:id', async ({ actor, param }) => ({
      handoff: await getHandoff(desk, actor, param('id')),
    })),
    step('join', joinHandoff, () => ({})),
    step('messages', sayInHandoff, readMessage),
    step('ticket', fileFromHandoff, readTicket),
    step('hand-back', handBack, readHandBack),

    forPeople('GET /api/saved-replies', async ({ actor }) => ({ replies: await listSavedReplies(desk, actor) })),
    forPeople('POST /api/saved-replies', async ({ actor, request }) => ({
      reply: await run(desk, actor, saveReply, readReply(request.body)),
    })),
    forPeople('PATCH /api/saved-replies/:id', async ({ actor, request, param }) => ({
      reply: await run(desk, actor, saveReply, { ...readReply(request.body), id: param('id') }),
    })),
    forPeople('DELETE /api/saved-replies/:id', async ({ actor, param }) => {
      await run(desk, actor, deleteReply, { id: param('id') });
      return {};
    }),
  ];
}
