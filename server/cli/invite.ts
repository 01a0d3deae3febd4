import { Command, Option } from 'commander';

import { type Role, roles } from '../protocol/basics.ts';

export interface InviteOptions {
  name?: string;
  role?: Role;
}

export const inviteCommand = new Command('invite')
  .description('print a one-time link with which someone joins, or sets a new password')
  .argument('<email>')
  .option('--name <name>', 'the name of a new person (default: the start of their address)')
  .addOption(new Option('--role <role>', 'default: employee, or the role that they have').choices(roles))
  .action(async (email: string, options: InviteOptions) => {
    const { printInvitation } = await import('./actions/invite.ts');
    await printInvitation(email, options);
  });
