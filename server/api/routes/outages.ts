import { setTimeout as pause } from 'node:timers/promises';

import type { Actor, Change } from '../../desk/change.ts';
import { perform } from '../../desk/commit.ts';
import type { Desk } from '../../desk/desk.ts';
import { readBoard } from '../../desk/knowledge/outages/board.ts';
import { dismissCluster } from '../../desk/knowledge/outages/clusters.ts';
import { followOutage, linkTickets } from '../../desk/knowledge/outages/links.ts';
import { spreadNews } from '../../desk/knowledge/outages/news.ts';
import { postOutage, updateOutage } from '../../desk/knowledge/outages/post.ts';
import { deleteService, saveService } from '../../desk/knowledge/services.ts';
import { Following, NewOutage, OutageTickets, OutageUpdate, ServiceDraft } from '../../protocol/outages.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { validator } from '../validate.ts';

const readOutage = validator(NewOutage);
const readUpdate = validator(OutageUpdate);
const readTickets = validator(OutageTickets);
const readFollowing = validator(Following);
const readService = validator(ServiceDraft);

/** Solving hundreds of tickets takes longer, and goes on after the answer. */
const patienceMilliseconds = 2_000;

type Command<Input> = (desk: Desk, actor: Actor, input: Input) => Promise<Change<{ id: string }>>;

export function outageRoutes({ desk, log }: Services): Route[] {
  const run = <Input>(actor: Actor, command: Command<Input>, input: Input) =>
    perform(desk, actor, command.name, input, () => command(desk, actor, input));

  async function runAndTell<Input>(actor: Actor, command: Command<Input>, input: Input) {
    const { id } = await run(actor, command, input);
    // The news is saved, so the handler must not be made to send it again. A job tells whoever is left.
    const telling = spreadNews(desk, id).catch((err) => log.error({ err, outage: id }, 'Not everyone is told yet'));
    await Promise.race([telling, pause(patienceMilliseconds, null, { ref: false })]);
    return { id };
  }

  return [
    forPeople('GET /api/outages', ({ actor }) => readBoard(desk, actor)),

    forPeople('POST /api/outages', ({ actor, request }) => runAndTell(actor, postOutage, readOutage(request.body))),

    forPeople('POST /api/outages/:id/updates', ({ actor, request, param }) =>
      runAndTell(actor, updateOutage, { ...readUpdate(request.body), id: param('id') }),
    ),

    forPeople('POST /api/outages/:id/tickets', ({ actor, request, param }) =>
      runAndTell(actor, linkTickets, { ...readTickets(request.body), id: param('id') }),
    ),

    forPeople('POST /api/outages/:id/follow', ({ actor, request, param }) =>
      run(actor, followOutage, { ...readFollowing(request.body), id: param('id') }),
    ),

    forPeople('DELETE /api/clusters/:id', ({ actor, param }) => run(actor, dismissCluster, { id: param('id') })),

    forPeople('POST /api/services', ({ actor, request }) => run(actor, saveService, readService(request.body))),

    forPeople('POST /api/services/:id', ({ actor, request, param }) =>
      run(actor, saveService, { ...readService(request.body), id: param('id') }),
    ),

    forPeople('DELETE /api/services/:id', ({ actor, param }) => run(actor, deleteService, { id: param('id') })),
  ];
}
