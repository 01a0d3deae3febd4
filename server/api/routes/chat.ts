import Type from 'typebox';

import { commandsFor } from '../../dialog/hearing/commands.ts';
import { listRatings, rateAnswer } from '../../learning/archive/ratings.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { checker, queryValidator } from '../validate.ts';

const Seq = Type.Optional(Type.Integer({ minimum: 0 }));
const readPosition = queryValidator(Type.Object({ after: Seq, before: Seq, latest: Type.Optional(Type.Boolean()) }));
const readRating = checker(
  Type.Object({ seq: Type.Integer({ minimum: 1 }), thumb: Type.Union([Type.Enum(['up', 'down']), Type.Null()]) }),
);

export const chatRoutes = ({ assistant, chat, desk, understanding }: Services): Route[] => [
  forPeople('POST /api/chat/messages', ({ actor, request }) => chat.send(actor.person, request.body)),

  forPeople('POST /api/chat/dialogs/:id', ({ actor, request, param }) =>
    chat.answer(actor.person, { ...request.body, dialog: param('id') }),
  ),

  forPeople('GET /api/chat/events', ({ actor, request }) => assistant.page(actor.person, readPosition(request.query))),

  forPeople('GET /api/chat/starters', ({ actor }) => assistant.starters(actor.person)),

  forPeople('GET /api/chat/commands', async ({ actor }) => commandsFor(understanding.registry, actor.person.role)),

  forPeople('POST /api/chat/ratings', ({ actor, request }) => rateAnswer(desk, actor.person, readRating(request.body))),

  forPeople('GET /api/chat/ratings', async ({ actor }) => ({ ratings: await listRatings(desk, actor.person) })),
];
