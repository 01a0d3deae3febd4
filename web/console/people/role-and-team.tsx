import { useId, useState } from 'react';
import { type Role, roles } from '../../../server/protocol/basics.ts';
import type { Person } from '../../../server/protocol/people.ts';
import { useDeskSettings } from '../../client/queries.ts';
import { Input, Labelled, Select } from '../../ui/fields.tsx';
import { useLocale } from '../../words/locale.ts';
import { usePeopleWords } from './words.ts';

const toRole = (text: string): Role => roles.find((role) => role === text) ?? 'employee';

export const readRoleAndTeam = (field: (name: string) => string) => ({
  role: toRole(field('role')),
  team: field('team').trim() || null,
  site: field('site') || undefined,
});

/** The fields that an operator sets for a person. A team is one of those offered, or a new name. */
export function RoleAndTeam({ person, teams }: { person?: Person; teams: string[] }) {
  const { words } = useLocale();
  const names = usePeopleWords();
  const sites = useDeskSettings().data?.sites;
  const teamsId = useId();
  const [role, setRole] = useState(person?.role ?? 'employee');
  return (
    <>
      <Labelled label={names.role} hint={words.roleHints[role]}>
        {(control) => (
          <Select
            {...control}
            name="role"
            options={roles.map((value) => ({ value, label: words.roles[value] }))}
            value={role}
            onChange={({ target }) => setRole(toRole(target.value))}
          />
        )}
      </Labelled>
      <Labelled label={names.team} optional>
        {(control) => (
          <Input
            {...control}
            name="team"
            list={teamsId}
            maxLength={200}
            autoComplete="off"
            defaultValue={person?.team ?? ''}
          />
        )}
      </Labelled>
      <datalist id={teamsId}>
        {teams.map((team) => (
          <option key={team} value={team} />
        ))}
      </datalist>
      {sites && (
        <Labelled label={names.site} hint={names.siteHint}>
          {(control) => (
            <Select
              {...control}
              name="site"
              defaultValue={person?.site}
              options={sites.map(({ id, name }) => ({ value: id, label: name }))}
            />
          )}
        </Labelled>
      )}
    </>
  );
}
