import Type from 'typebox';

import { commandsFor } from '../../dialog/hearing/commands.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { queryValidator } from '../validate.ts';

const Seq = Type.Optional(Type.Integer({ minimum: 0 }));
const readPosition = queryValidator(Type.Object({ after: Seq, before: Seq, latest: Type.Optional(Type.Boolean()) }));

export const chatRoutes = ({ assistant, chat, understanding }: Services): Route[] => [
  forPeople('POST /api/chat/messages', ({ actor, request }) => chat.send(actor.person, request.body)),

  forPeople('POST /api/chat/dialogs/:id', ({ actor, request, param }) =>
    chat.answer(actor.person, { ...request.body, dialog: param('id') }),
  ),

  forPeople('GET /api/chat/events', ({ actor, request }) => assistant.page(actor.person, readPosition(request.query))),

  forPeople('GET /api/chat/starters', ({ actor }) => assistant.starters(actor.person)),

  forPeople('GET /api/chat/commands', async ({ actor }) => commandsFor(understanding.registry, actor.person.role)),
];
