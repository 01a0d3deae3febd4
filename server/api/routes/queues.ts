import { decideApproval, listApprovals } from '../../desk/approvals.ts';
import { perform } from '../../desk/commit.ts';
import { Verdict } from '../../protocol/requests.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { validator } from '../validate.ts';

const readVerdict = validator(Verdict);

/** What waits for a handler. */
export const queueRoutes = ({ desk }: Services): Route[] => [
  forPeople('GET /api/approvals', async ({ actor }) => ({ approvals: await listApprovals(desk, actor) })),

  forPeople('POST /api/approvals/:id', async ({ actor, request, param }) => {
    const values = { ...readVerdict(request.body), id: param('id') };
    return {
      approval: await perform(desk, actor, 'decideApproval', values, () => decideApproval(desk, actor, values)),
    };
  }),
];
