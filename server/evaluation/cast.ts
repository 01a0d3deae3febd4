// Who takes part in evaluated conversations.
import type { Desk } from '../desk/desk.ts';
import { addPerson, findPersonByEmail } from '../desk/people.ts';
import { SetupError } from '../platform/errors.ts';
import type { Role } from '../protocol/basics.ts';
import type { Person } from '../protocol/people.ts';

/** What a scratch desk is filled with. It needs someone in each role. */
export interface Company {
  people: { email: string }[];
  seed(desk: Desk): Promise<void>;
}

export interface Cast {
  /** Has every given ticket that names no assignee. No message names her, so a move always changes something. */
  onDuty: Person;
  named(name: string): Person;
  /** The first with that role, who speaks that language if anyone does. */
  someone(role: Role, language?: string): Person;
}

export async function hireCast(desk: Desk, company: Company): Promise<Cast> {
  await company.seed(desk);
  const onDuty = await addPerson(desk, { name: 'Zoe Quill', email: 'zoe.quill@example.com', role: 'handler' });
  const hired = await Promise.all(company.people.map(({ email }) => findPersonByEmail(desk, email)));
  const people = [...hired.filter((person) => person !== null), onDuty];

  function present(person: Person | undefined, description: string): Person {
    if (!person) throw new SetupError(`Nobody in the sample company is ${description}.`);
    return person;
  }

  return {
    onDuty,
    named: (name) =>
      present(
        people.find((person) => person.name === name),
        `called ${name}`,
      ),
    someone(role, language = 'en') {
      const inRole = people.filter((person) => person.role === role);
      return present(inRole.find((person) => person.language === language) ?? inRole[0], `in the role of ${role}`);
    },
  };
}
