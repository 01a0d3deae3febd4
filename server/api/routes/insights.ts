import { pipeline } from 'node:stream/promises';
import Type from 'typebox';

import { actionNames } from '../../desk/audit-log/actions.ts';
import { auditColumns } from '../../desk/audit-log/entry.ts';
import { exportAudit, searchAudit } from '../../desk/audit-log/search.ts';
import { requireOperator } from '../../desk/policy.ts';
import { countOpenDays } from '../../learning/health/days.ts';
import { makeManual } from '../../learning/health/manual-only.ts';
import { listHealth, showHealth } from '../../learning/health/present.ts';
import { findTraces } from '../../learning/traces/find.ts';
import { openTrace, replay } from '../../learning/traces/open.ts';
import { cursorPattern } from '../../platform/database/look-back.ts';
import { auditOutcomes, traceOutcomes } from '../../protocol/console.ts';
import { sendCsv } from '../csv.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { queryValidator, validator } from '../validate.ts';

const text = Type.Optional(Type.String({ maxLength: 254 }));
const search = { person: text, period: text, cursor: Type.Optional(Type.String({ pattern: cursorPattern })) };

const readSpan = queryValidator(Type.Object({ days: Type.Optional(Type.Integer({ minimum: 1, maximum: 365 })) }));
const readReplay = validator(Type.Object({ current: Type.Optional(Type.Boolean()) }));
const readTraceQuery = queryValidator(
  Type.Object({ ...search, id: text, skill: text, outcome: Type.Optional(Type.Enum(traceOutcomes)) }),
);
const readAuditQuery = queryValidator(
  Type.Object({ ...search, words: text, action: text, ticket: text, outcome: Type.Optional(Type.Enum(auditOutcomes)) }),
);

export function insightRoutes(services: Services): Route[] {
  const { desk, catalog, demo, log } = services;
  const { shelf } = catalog;
  const actions = () => actionNames(shelf().registry.skills);
  const spanOf = (query: object) => readSpan(query).days ?? 28;

  // The demo's chats wait until its console is opened, so that its start does not wait for them.
  let seeding: Promise<void> | undefined;
  async function seed() {
    if (!demo) return;
    seeding ??= import('../../learning/seed-chats.ts')
      .then(({ seedChats }) => seedChats(services))
      .catch((err) => log.error({ err }, 'Could not play the sample chats'));
    await seeding;
  }

  return [
    forPeople('GET /api/skill-health', ({ actor, request }) => listHealth(shelf(), actor, spanOf(request.query))),
    forPeople('GET /api/skill-health/:name', ({ actor, request, param }) =>
      showHealth(shelf(), actor, param('name'), spanOf(request.query)),
    ),
    forPeople('POST /api/skill-health/count', async ({ actor }) => {
      requireOperator(actor.person);
      await seed();
      await countOpenDays(desk, shelf().registry);
      return {};
    }),
    forPeople('POST /api/skills/:name/manual', ({ actor, param }) =>
      catalog.run(actor, makeManual, { name: param('name') }),
    ),

    forPeople('GET /api/traces', async ({ actor, request }) => {
      requireOperator(actor.person);
      await seed();
      return findTraces(shelf(), actor, readTraceQuery(request.query));
    }),
    forPeople('GET /api/traces/:id', ({ actor, param }) => openTrace(shelf(), actor, param('id'))),
    forPeople('POST /api/traces/:id/replay', ({ actor, request, param }) =>
      replay(shelf(), actor, param('id'), readReplay(request.body ?? {}).current),
    ),

    forPeople('GET /api/audit', ({ actor, request }) =>
      searchAudit(desk, actor, readAuditQuery(request.query), actions()),
    ),
    forPeople('GET /api/audit/actions', ({ actor }) => {
      requireOperator(actor.person);
      return { actions: [...actions()].map(([action, what]) => ({ action, what })) };
    }),
    forPeople('GET /api/audit.csv', async ({ actor, request, response }) => {
      const rows = await exportAudit(desk, actor, readAuditQuery(request.query), actions());
      return sendCsv(response, 'audit-log.csv', auditColumns, rows);
    }),

    forPeople('GET /api/training.jsonl', async ({ actor, response }) => {
      const { exportTraining } = await import('../../learning/tuning/export.ts');
      const { lines } = await exportTraining(shelf(), actor);
      await pipeline(lines, response.attachment('training.jsonl').type('application/jsonl'));
      return undefined;
    }),
  ];
}
