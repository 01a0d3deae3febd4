import { decideApproval, listApprovals } from '../../desk/approvals.ts';
import { run } from '../../desk/commit.ts';
import { Verdict } from '../../protocol/requests.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { validator } from '../validate.ts';

const readVerdict = validator(Verdict);

export const approvalRoutes = ({ desk }: Services): Route[] => [
  forPeople('GET /api/approvals', async ({ actor }) => ({ approvals: await listApprovals(desk, actor) })),

  forPeople('POST /api/approvals/:id', async ({ actor, request, param }) => ({
    approval: await run(desk, actor, decideApproval, { ...readVerdict(request.body), id: param('id') }),
  })),
];
