import type { Actor, DeskCommand } from '../../desk/change.ts';
import { perform } from '../../desk/commit.ts';
import { editSettings, getSettings, refreshSettings } from '../../desk/settings/policy.ts';
import { removeSite, saveSite } from '../../desk/settings/sites.ts';
import { editTeam, removeTeam } from '../../desk/settings/teams.ts';
import { retimeOpenTickets } from '../../desk/tickets/upkeep.ts';
import { SettingsEdit, SiteEdit, TeamEdit } from '../../protocol/requests.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { validator } from '../validate.ts';

const readSettings = validator(SettingsEdit);
const readSite = validator(SiteEdit);
const readTeam = validator(TeamEdit);

export function settingsRoutes({ desk, callers }: Services): Route[] {
  async function change<Input>(actor: Actor, name: string, command: DeskCommand<Input>, input: Input) {
    await perform(desk, actor, name, input, () => command(desk, actor, input));
    // The change stream will say so too, but the caller's next request may be quicker.
    await refreshSettings(desk);
    callers.forget();
    await retimeOpenTickets(desk);
    return getSettings(desk, actor);
  }

  return [
    forPeople('GET /api/settings', ({ actor }) => getSettings(desk, actor)),

    forPeople('PATCH /api/settings', ({ actor, request }) =>
      change(actor, 'editSettings', editSettings, readSettings(request.body)),
    ),

    forPeople('POST /api/settings/sites', ({ actor, request }) =>
      change(actor, 'saveSite', saveSite, readSite(request.body)),
    ),

    forPeople('PUT /api/settings/sites/:id', ({ actor, request, param }) =>
      change(actor, 'saveSite', saveSite, { ...readSite(request.body), id: param('id') }),
    ),

    forPeople('DELETE /api/settings/sites/:id', ({ actor, param }) =>
      change(actor, 'removeSite', removeSite, { id: param('id') }),
    ),

    forPeople('POST /api/settings/teams', ({ actor, request }) =>
      change(actor, 'editTeam', editTeam, readTeam(request.body)),
    ),

    forPeople('PUT /api/settings/teams/:name', ({ actor, request, param }) =>
      change(actor, 'editTeam', editTeam, { ...readTeam(request.body), replaces: param('name') }),
    ),

    forPeople('DELETE /api/settings/teams/:name', ({ actor, param }) =>
      change(actor, 'removeTeam', removeTeam, { name: param('name') }),
    ),
  ];
}
