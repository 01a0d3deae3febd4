import { pipeline } from 'node:stream/promises';

import type { Response } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import Type from 'typebox';

import type { Actor } from '../../desk/change.ts';
import { perform, run } from '../../desk/commit.ts';
import { requireOperator } from '../../desk/policy.ts';
import { erasePerson, listErasures } from '../../operations/privacy/erasure/erasures.ts';
import { exportPerson } from '../../operations/privacy/export/export-person.ts';
import { readRetention, setRetention } from '../../operations/privacy/retention/periods.ts';
import { type Privacy, retentionDays } from '../../protocol/privacy.ts';
import { spend } from '../rate-limit.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { queryValidator, validator } from '../validate.ts';

const Days = Type.Union([Type.Integer(retentionDays), Type.Null()]);
const readPeriods = validator(Type.Object({ conversations: Days, traces: Days, handoffs: Days, archive: Days }));
const readConfirmation = validator(Type.Object({ confirm: Type.String({ maxLength: 254 }) }));
const readNotes = queryValidator(Type.Object({ notes: Type.Optional(Type.Boolean()) }));

export function privacyRoutes({ desk, callers }: Services): Route[] {
  const ownExports = new RateLimiterMemory({ points: 10, duration: 3_600 });

  async function readPrivacy({ person }: Actor): Promise<Privacy> {
    requireOperator(person);
    return { retention: await readRetention(desk), erasures: await listErasures(desk) };
  }

  async function sendExport(actor: Actor, id: string, withNotes: boolean, response: Response): Promise<undefined> {
    const { fileName, bytes } = await run(desk, actor, exportPerson, { id, withNotes });
    await pipeline(bytes(), response.attachment(fileName));
  }

  return [
    forPeople('GET /api/privacy', ({ actor }) => readPrivacy(actor)),

    forPeople('PUT /api/privacy/retention', async ({ actor, request }) => {
      await run(desk, actor, setRetention, readPeriods(request.body));
      return readPrivacy(actor);
    }),

    forPeople('GET /api/me/export', async ({ actor, response }) => {
      await spend(ownExports, actor.person.id, { en: 'exports', zh: '导出' });
      return sendExport(actor, actor.person.id, false, response);
    }),

    forPeople('GET /api/people/:id/export', ({ actor, request, response, param }) => {
      requireOperator(actor.person);
      return sendExport(actor, param('id'), readNotes(request.query).notes ?? false, response);
    }),

    forPeople('POST /api/people/:id/erasure', async ({ actor, request, param }) => {
      const [id, { confirm }] = [param('id'), readConfirmation(request.body)];
      // A refusal is audited with these values, so they leave out the address.
      const erasure = await perform(desk, actor, 'erasePerson', { id }, () =>
        erasePerson(desk, actor, { id, confirm }),
      );
      callers.forget(erasure.id);
      return { erasure };
    }),
  ];
}
