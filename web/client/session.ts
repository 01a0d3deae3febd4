import { createContext, use } from 'react';
import type { Person, Session } from '../../server/protocol/people.ts';

export const SessionContext = createContext<Session>({ person: null, timeZone: 'UTC', warnings: [] });

export const useSession = () => use(SessionContext);

/** For the pages behind the sign-in. */
export function usePerson(): Person {
  const { person } = useSession();
  if (!person) throw new Error('Nobody is signed in.');
  return person;
}

export const handlesTickets = (person: Person) => person.role !== 'employee';
