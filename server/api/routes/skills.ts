import Type from 'typebox';

import type { Command } from '../../catalog/catalog.ts';
import { decideOnSkill, rollBackSkill, rollOutSkill, switchSkill } from '../../catalog/commands.ts';
import { diffVersions, listSkills, showSkill } from '../../catalog/present.ts';
import { stages } from '../../protocol/skills.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { queryValidator, validator } from '../validate.ts';

const version = Type.String({ minLength: 1, maxLength: 100 });

const readSwitch = validator(Type.Object({ off: Type.Boolean() }));
const readRollout = validator(Type.Object({ version, stage: Type.Enum(stages) }));
const readRollback = validator(Type.Object({ version }));
const readVerdict = validator(Type.Object({ version, verdict: Type.Enum(['approve', 'reject']) }));
const readRange = queryValidator(Type.Object({ from: Type.Optional(version), to: version }));

export function skillRoutes({ catalog }: Services): Route[] {
  /** A command on the skill in the path, answered with the skill as it then stands. */
  const command = <Body>(
    address: Route['address'],
    decide: Command<Body & { name: string }, unknown>,
    read: (body: unknown) => Body,
  ) =>
    forPeople(address, async ({ actor, request, param }) => {
      await catalog.run(actor, decide, { ...read(request.body), name: param('name') });
      return showSkill(catalog, actor, param('name'));
    });

  return [
    forPeople('GET /api/skills', ({ actor }) => listSkills(catalog, actor)),
    forPeople('GET /api/skills/:name', ({ actor, param }) => showSkill(catalog, actor, param('name'))),
    forPeople('GET /api/skills/:name/diff', async ({ actor, request, param }) => ({
      files: await diffVersions(catalog, actor, { ...readRange(request.query), name: param('name') }),
    })),
    command('PATCH /api/skills/:name', switchSkill, readSwitch),
    command('POST /api/skills/:name/rollout', rollOutSkill, readRollout),
    command('POST /api/skills/:name/rollback', rollBackSkill, readRollback),
    command('POST /api/skills/:name/verdict', decideOnSkill, readVerdict),
  ];
}
