import Type from 'typebox';
import { removePerson, restorePerson } from '../../desk/accounts/removal.ts';
import type { Actor, DeskCommand } from '../../desk/change.ts';
import { perform, run } from '../../desk/commit.ts';
import { editPerson, findAssignees, findColleagues, listPeople } from '../../desk/people.ts';
import { listTeams } from '../../desk/teams.ts';
import type { Person } from '../../protocol/people.ts';
import { NewInvitation, PersonEdit, ProfileEdit } from '../../protocol/requests.ts';
import type { BulkResult } from '../../protocol/sign-in.ts';
import { BulkInvitation } from '../../protocol/sign-in-requests.ts';
import { toCsv } from '../csv.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { inviteMany } from '../sign-in/bulk-invitations.ts';
import { invite, listInvitations, withdrawInvitation } from '../sign-in/invitations.ts';
import { queryValidator, validator } from '../validate.ts';

const readProfileEdit = validator(ProfileEdit);
const readPersonEdit = validator(PersonEdit);
const readInvitation = validator(NewInvitation);
const readBulk = validator(BulkInvitation);
const readName = queryValidator(Type.Object({ name: Type.Optional(Type.String({ maxLength: 200 })) }));

export function peopleRoutes({ desk, callers, signIn, publicUrl }: Services): Route[] {
  async function change<Values>(actor: Actor, command: DeskCommand<Values, Person>, values: Values) {
    const person = await run(desk, actor, command, values);
    // The change stream will say so too, but the caller's next request may be quicker.
    callers.forget(person.id);
    return { person };
  }

  return [
    forPeople('PATCH /api/me', ({ actor, request }) =>
      change(actor, editPerson, { ...readProfileEdit(request.body), id: actor.person.id }),
    ),

    forPeople('GET /api/people', async ({ actor }) => ({
      people: await listPeople(desk, actor),
      teams: (await listTeams(desk)).map(({ name }) => name),
    })),

    forPeople('PATCH /api/people/:id', ({ actor, request, param }) =>
      change(actor, editPerson, { ...readPersonEdit(request.body), id: param('id') }),
    ),

    forPeople('DELETE /api/people/:id', ({ actor, param }) => change(actor, removePerson, { id: param('id') })),

    forPeople('POST /api/people/:id/restore', ({ actor, param }) => change(actor, restorePerson, { id: param('id') })),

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

    forPeople('GET /api/people/invitations', async ({ actor }) => ({
      invitations: await listInvitations(desk, actor),
    })),

    forPeople('POST /api/people/invitations', async ({ actor, request }): Promise<BulkResult> => {
      const bulk = readBulk(request.body);
      const result = await inviteMany(desk, actor, bulk, { publicUrl, methods: signIn.methods });
      return bulk.by === 'links' ? { ...result, csv: await toCsv(['name', 'email', 'link'], result.invited) } : result;
    }),

    forPeople('DELETE /api/people/invitations/:email', ({ actor, param }) =>
      run(desk, actor, withdrawInvitation, { email: param('email') }),
    ),
  ];
}
