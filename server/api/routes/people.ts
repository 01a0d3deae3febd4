import Type from 'typebox';

import type { Actor } from '../../desk/change.ts';
import { perform, run } from '../../desk/commit.ts';
import { editPerson, findAssignees, findColleagues, listPeople } from '../../desk/people.ts';
import { listTeams } from '../../desk/teams.ts';
import { NewInvitation, PersonEdit, ProfileEdit } from '../../protocol/requests.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { invite } from '../sign-in/invitations.ts';
import { queryValidator, validator } from '../validate.ts';

const readProfileEdit = validator(ProfileEdit);
const readPersonEdit = validator(PersonEdit);
const readInvitation = validator(NewInvitation);
const readName = queryValidator(Type.Object({ name: Type.Optional(Type.String({ maxLength: 200 })) }));

export function peopleRoutes({ desk, callers, publicUrl }: Services): Route[] {
  async function edit(actor: Actor, values: Parameters<typeof editPerson>[2]) {
    const person = await run(desk, actor, editPerson, values);
    // The change stream will say so too, but the caller's next request may be quicker.
    callers.forget(person.id);
    return { person };
  }

  return [
    forPeople('PATCH /api/me', ({ actor, request }) =>
      edit(actor, { ...readProfileEdit(request.body), id: actor.person.id }),
    ),

    forPeople('GET /api/people', async ({ actor }) => ({
      people: await listPeople(desk, actor),
      teams: (await listTeams(desk)).map(({ name }) => name),
    })),

    forPeople('PATCH /api/people/:id', ({ actor, request, param }) =>
      edit(actor, { ...readPersonEdit(request.body), id: param('id') }),
    ),

    forPeople('GET /api/assignees', async ({ actor, request }) => ({
      assignees: await findAssignees(desk, actor, { name: readName(request.query).name ?? '' }),
    })),

    forPeople('GET /api/colleagues', async ({ actor, request }) => ({
      colleagues: await findColleagues(desk, actor, { name: readName(request.query).name ?? '' }),
    })),

    forPeople('POST /api/invitations', ({ actor, request }) => {
      const invitee = readInvitation(request.body);
      return perform(desk, actor, 'invite', invitee, () => invite(desk, actor, invitee, publicUrl));
    }),
  ];
}
