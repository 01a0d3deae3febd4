import type { Request } from 'express';
import Type, { type TSchema } from 'typebox';

import type { Actor, DeskCommand } from '../../desk/change.ts';
import { perform } from '../../desk/commit.ts';
import { performOnEach } from '../../desk/tickets/bulk.ts';
import * as commands from '../../desk/tickets/commands.ts';
import { countViews, eachTicket, listTickets } from '../../desk/tickets/list.ts';
import { getTicketDetail } from '../../desk/tickets/queries.ts';
import { listSimilar } from '../../desk/tickets/similar.ts';
import type { TicketResult } from '../../desk/tickets/store.ts';
import { BulkCommand, NewAttachments, NewComment, TicketCommand } from '../../protocol/requests.ts';
import { priorities, statuses, ticketScopes, ticketSorts, ticketViews } from '../../protocol/tickets.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { sendTicketsCsv } from '../tickets-csv.ts';
import { queryValidator, validator } from '../validate.ts';

const readComment = validator(NewComment);
const readAttachments = validator(NewAttachments);
// With the tag declared, an error speaks of the action that was meant and not of the first in the list.
const actionValidator = <Command>(forms: TSchema[]) =>
  validator(Type.Unsafe<Command>({ type: 'object', discriminator: { propertyName: 'action' }, oneOf: forms }));
const readCommand = actionValidator<TicketCommand>(TicketCommand.anyOf);
const readBulkCommand = actionValidator<BulkCommand>(BulkCommand.anyOf);
const Name = Type.String({ maxLength: 254 });
const readListQuery = queryValidator(
  Type.Partial(
    Type.Object({
      q: Type.String({ maxLength: 1_000 }),
      scope: Type.Enum(ticketScopes),
      status: Type.Enum(['open', 'any', ...statuses]),
      priority: Type.Enum(priorities),
      view: Type.Enum(ticketViews),
      sort: Type.Enum(ticketSorts),
      team: Name,
      category: Name,
      assignee: Name,
      site: Name,
      period: Type.String({ maxLength: 100 }),
      skip: Type.Integer({ minimum: 0 }),
      limit: Type.Integer({ minimum: 1 }),
    }),
  ),
);

function readFilter(query: object) {
  const { q, ...filter } = readListQuery(query);
  return { ...filter, query: q };
}

const senderOf = (request: Request, actor: Actor): Actor => ({
  ...actor,
  idempotencyKey: request.get('Idempotency-Key'),
});

type Commands = typeof commands;
type Inputs = { [Name in keyof Commands]: Parameters<Commands[Name]>[2] };
const commandNamed: { [Name in keyof Inputs]: DeskCommand<Inputs[Name], TicketResult> } = commands;

export function ticketRoutes({ desk }: Services): Route[] {
  const run = <Name extends keyof Inputs>(actor: Actor, name: Name, input: Inputs[Name]) =>
    perform(desk, actor, name, input, () => commandNamed[name](desk, actor, input));

  function act(actor: Actor, key: string, button: TicketCommand) {
    const target = { key, version: button.version };
    switch (button.action) {
      case 'reassign':
        return run(actor, 'reassignTicket', { ...target, assignee: button.assignee });
      case 'prioritize':
        return run(actor, 'setPriority', { ...target, priority: button.priority, reason: button.text });
      case 'start':
        return run(actor, 'startTicket', target);
      case 'wait':
        return run(actor, 'waitOnRequester', { ...target, text: button.text });
      case 'solve':
        return run(actor, 'solveTicket', { ...target, resolution: button.text });
      case 'reopen':
        return run(actor, 'reopenTicket', { ...target, reason: button.text });
      case 'cancel':
        return run(actor, 'cancelTicket', { ...target, reason: button.text });
      case 'remind':
        return run(actor, 'remindAssignee', target);
      case 'edit':
        return run(actor, 'editTicket', { ...target, title: button.title, category: button.category });
      case 'merge':
        return run(actor, 'mergeTicket', { ...target, into: button.into, follow: button.follow });
      case 'share':
        return run(actor, button.remove ? 'removeFollower' : 'addFollower', { ...target, email: button.email });
      case 'unfollow':
        return run(actor, 'unfollowTicket', target);
      case 'rate':
        return run(actor, 'rateTicket', { ...target, score: button.score, text: button.text });
    }
  }

  return [
    forPeople('GET /api/tickets', ({ actor, request }) => listTickets(desk, actor, readFilter(request.query))),

    forPeople('GET /api/tickets.csv', ({ actor, request, response }) =>
      sendTicketsCsv(eachTicket(desk, actor, readFilter(request.query)), response),
    ),

    forPeople('GET /api/tickets/counts', ({ actor }) => countViews(desk, actor)),

    forPeople('POST /api/tickets/bulk', async ({ actor, request }) => ({
      results: await performOnEach(desk, actor, readBulkCommand(request.body)),
    })),

    forPeople('GET /api/tickets/:key/similar', async ({ actor, param }) => ({
      tickets: await listSimilar(desk, actor, param('key')),
    })),

    forPeople('GET /api/tickets/:key', ({ actor, param }) => getTicketDetail(desk, actor, param('key'))),

    forPeople('POST /api/tickets/:key/comments', ({ actor, request, param }) =>
      run(senderOf(request, actor), 'addComment', { ...readComment(request.body), key: param('key') }),
    ),

    forPeople('POST /api/tickets/:key/attachments', ({ actor, request, param }) =>
      run(senderOf(request, actor), 'attachFiles', { ...readAttachments(request.body), key: param('key') }),
    ),

    forPeople('POST /api/tickets/:key/actions', ({ actor, request, param }) =>
      act(senderOf(request, actor), param('key'), readCommand(request.body)),
    ),
  ];
}
