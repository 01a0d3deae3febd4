import type { Actor } from './change.ts';

/** Who acts when nobody asked: in jobs, and in what follows from another ticket. */
export const deskActor: Actor = {
  person: {
    id: 'desk',
    name: 'Deskhand',
    email: '',
    role: 'operator',
    language: 'en',
    team: null,
    site: 'main',
    timeZone: 'UTC',
  },
  origin: { channel: 'system' },
};
