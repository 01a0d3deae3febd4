import Type from 'typebox';

import { run } from '../../desk/commit.ts';
import { setupSteps } from '../../protocol/sign-in.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { readChecklist, skipStep } from '../sign-in/checklist.ts';
import { validator } from '../validate.ts';

const readSkip = validator(Type.Object({ step: Type.Enum(setupSteps), skipped: Type.Boolean() }));

export const firstRunRoutes = ({ desk, settings, publicUrl }: Services): Route[] => [
  forPeople('GET /api/first-run', ({ actor }) => readChecklist(desk, actor, settings, publicUrl)),
  forPeople('PATCH /api/first-run', ({ actor, request }) => run(desk, actor, skipStep, readSkip(request.body))),
];
