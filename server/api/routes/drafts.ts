import Type from 'typebox';

import type { Actor } from '../../desk/change.ts';
import type { Review } from '../../learning/review/review.ts';
import { limits, roles } from '../../protocol/basics.ts';
import { failureTags, lessonTags } from '../../protocol/learning.ts';
import { ChatMessage, DialogAnswer } from '../../protocol/requests.ts';
import { reviewLimits } from '../../protocol/review.ts';
import { stages } from '../../protocol/skills.ts';
import { type Call, forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { queryValidator, validator } from '../validate.ts';

const Name = Type.String({ minLength: 1, maxLength: 200 });
const Files = Type.Record(Type.String(), Type.String({ maxLength: reviewLimits.fileCharacters }), { maxProperties: 8 });
const files = Type.Optional(Files);
const claims = Type.Optional(Type.Array(Name, { maxItems: 200 }));
const skip = Type.Optional(Type.Integer({ minimum: 0, maximum: 1_000_000 }));
const Move = Type.Union([
  Type.Object({
    text: Type.String({ pattern: '\\S', maxLength: limits.messageCharacters }),
    choice: Type.Optional(ChatMessage.properties.choice),
  }),
  Type.Pick(DialogAnswer, ['answer']),
]);

const readVerdict = validator(
  Type.Object({
    verdict: Type.Enum(['approve', 'reject']),
    rollout: Type.Optional(Type.Enum(stages)),
    reason: Type.Optional(Type.String({ maxLength: reviewLimits.reason })),
    revision: Type.Optional(Name),
    claims,
  }),
);
const readEdit = validator(Type.Object({ revision: Name, files: Files }));
const readTrial = validator(Type.Object({ files, claims }));
const readChat = validator(
  Type.Object({
    files,
    role: Type.Optional(Type.Enum(roles)),
    moves: Type.Array(Move, { maxItems: reviewLimits.moves }),
  }),
);
const readLabel = validator(Type.Object({ turn: Name, skills: Type.Array(Name, { maxItems: 4 }) }));
const readStatus = queryValidator(Type.Object({ status: Type.Optional(Type.Enum(['open', 'approved', 'rejected'])) }));
const readPage = queryValidator(Type.Object({ skip, tag: Type.Optional(Type.Enum([...failureTags, ...lessonTags])) }));

export function draftRoutes(services: Services): Route[] {
  // Lint, the scorer and the night are loaded at the first call, so a start does not wait for them.
  let opening: Promise<Review> | undefined;
  const route = (
    address: Route['address'],
    handle: (review: Review, actor: Actor, call: Call) => Promise<object | undefined>,
  ) =>
    forPeople(address, async (call) => {
      opening ??= import('../../learning/review/review.ts').then(({ openReview }) => openReview(services));
      return handle(await opening, call.actor, call);
    });

  return [
    route('POST /api/drafts/run', (review, actor) => review.runNight(actor)),
    route('GET /api/drafts', (review, actor, { request }) => review.list(actor, readStatus(request.query).status)),
    route('GET /api/drafts/:id', (review, actor, { param }) => review.show(actor, param('id'))),
    route('PATCH /api/drafts/:id', (review, actor, { param, request }) =>
      review.edit(actor, param('id'), readEdit(request.body)),
    ),
    route('POST /api/drafts/:id', (review, actor, { param, request }) =>
      review.decide(actor, param('id'), readVerdict(request.body)),
    ),
    route('POST /api/drafts/:id/lint', (review, actor, { param, request }) =>
      review.inspect(actor, param('id'), readTrial(request.body ?? {})),
    ),
    route('POST /api/drafts/:id/evaluation', (review, actor, { param, request }) =>
      review.evaluate(actor, param('id'), readTrial(request.body ?? {})),
    ),
    route('POST /api/drafts/:id/chat', (review, actor, { param, request }) =>
      review.chat(actor, param('id'), readChat(request.body)),
    ),

    route('GET /api/archive', (review, actor, { request }) => review.archive(actor, readPage(request.query))),
    route('GET /api/cases', (review, actor, { request }) => review.cases(actor, readPage(request.query))),
    route('POST /api/cases', (review, actor, { request }) => review.label(actor, readLabel(request.body))),
    route('DELETE /api/cases/:id', (review, actor, { param }) => review.removeCase(actor, param('id'))),
    route('GET /api/learned.tgz', async (review, actor, { response }) => {
      const tarball = await review.tarball(actor);
      return void response.attachment('learned.tgz').send(tarball);
    }),
  ];
}
