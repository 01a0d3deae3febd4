import type { Actor } from '../../desk/change.ts';

/** Whoever can run commands on the server holds its data anyway. This is their name in the audit trail. */
export const commandLine: Actor = {
  person: {
    id: 'command line',
    name: 'Command line',
    email: '',
    role: 'operator',
    language: 'en',
    team: null,
    site: '',
    timeZone: 'UTC',
  },
  origin: { channel: 'system' },
};
