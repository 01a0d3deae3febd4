import { localUrl } from '../../api/listen.ts';
import { invite } from '../../api/sign-in/invitations.ts';
import { validator } from '../../api/validate.ts';
import { perform } from '../../desk/commit.ts';
import { openDesk } from '../../desk/desk.ts';
import { editPerson, findPersonByEmail } from '../../desk/people.ts';
import { systemClock } from '../../platform/clock.ts';
import { openDatabase } from '../../platform/database.ts';
import { createLogger } from '../../platform/log.ts';
import { readSettings } from '../../platform/settings.ts';
import { NewInvitation } from '../../protocol/requests.ts';
import type { InviteOptions } from '../invite.ts';
import { commandLine } from './actor.ts';

export async function printInvitation(email: string, { name, role }: InviteOptions) {
  const invitee = validator(NewInvitation)({ email, name: name ?? email.split('@')[0], role: role ?? 'employee' });
  const settings = readSettings(process.env);
  const publicUrl = settings.publicUrl ?? localUrl(settings.host, settings.port);
  const database = await openDatabase({ settings, log: createLogger(settings.logLevel), attach: true });
  try {
    const desk = await openDesk({ connection: database.connection, clock: systemClock, timeZone: settings.timeZone });
    const known = await findPersonByEmail(desk, email);
    if (known && role) {
      const edit = { id: known.id, role };
      await perform(desk, commandLine, 'editPerson', edit, () => editPerson(desk, commandLine, edit));
    }
    const { link, expiresAt } = await perform(desk, commandLine, 'invite', invitee, () =>
      invite(desk, commandLine, invitee, publicUrl),
    );

    const purpose = known ? `sets a new password for ${known.name}` : `lets ${email} join as ${invitee.role}`;
    console.error(`This link ${purpose}. It works once, until ${expiresAt.toISOString().slice(0, 10)}:`);
    console.log(link);
  } finally {
    await database.close();
  }
}
