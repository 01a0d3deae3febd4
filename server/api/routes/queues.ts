import { decideApproval, listApprovals } from '../../desk/approvals.ts';
import { perform } from '../../desk/commit.ts';
import { listHandoffs, replyToHandoff } from '../../desk/handoffs.ts';
import { HandoffReply, Verdict } from '../../protocol/requests.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { validator } from '../validate.ts';

const readVerdict = validator(Verdict);
const readReply = validator(HandoffReply);

/** What waits for a handler. */
export const queueRoutes = ({ desk }: Services): Route[] => [
  forPeople('GET /api/approvals', async ({ actor }) => ({ approvals: await listApprovals(desk, actor) })),

  forPeople('POST /api/approvals/:id', async ({ actor, request, param }) => {
    const values = { ...readVerdict(request.body), id: param('id') };
    return {
      approval: await perform(desk, actor, 'decideApproval', values, () => decideApproval(desk, actor, values)),
    };
  }),

  forPeople('GET /api/handoffs', async ({ actor }) => ({ handoffs: await listHandoffs(desk, actor) })),

  forPeople('POST /api/handoffs/:id', async ({ actor, request, param }) => {
    const values = { ...readReply(request.body), id: param('id') };
    return { handoff: await perform(desk, actor, 'replyToHandoff', values, () => replyToHandoff(desk, actor, values)) };
  }),
];
