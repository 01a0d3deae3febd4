import { useMutation, useQueryClient } from '@tanstack/react-query';
import { SearchX, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { roles } from '../../server/protocol/basics.ts';
import type { Person } from '../../server/protocol/people.ts';
import type { PersonEdit } from '../../server/protocol/requests.ts';
import { patch } from '../client/api.ts';
import { refetch, useDeskSettings, useResource } from '../client/queries.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { SearchInput } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useToast } from '../ui/toast.tsx';
import { useLocale } from '../words/locale.ts';
import { InviteDialog } from './invite-dialog.tsx';
import { RoleAndTeam, readRoleAndTeam } from './role-and-team.tsx';
import { useSettingsWords } from './words.ts';

const MOST_ROWS = 100;

function EditDialog({ person, teams, onClose }: { person: Person; teams: string[]; onClose: () => void }) {
  const { people: names, save: saveLabel } = useSettingsWords();
  const queries = useQueryClient();
  const toast = useToast();
  const save = useMutation({
    mutationFn: (edit: PersonEdit) => patch(`/api/people/${person.id}`, edit),
    async onSuccess() {
      await refetch(queries, '/api/people', '/api/session');
      toast(names.saved(person.name));
      onClose();
    },
  });
  return (
    <Modal title={person.name} description={person.email} onClose={onClose}>
      <ModalForm submit={saveLabel} saving={save} onSubmit={(field) => save.mutate(readRoleAndTeam(field))}>
        <RoleAndTeam person={person} teams={teams} />
      </ModalForm>
    </Modal>
  );
}

function PeopleList({ people, onEdit }: { people: Person[]; onEdit: (person: Person) => void }) {
  const { words } = useLocale();
  const names = useSettingsWords().people;
  const sites = useDeskSettings().data?.sites ?? [];
  if (people.length === 0) return <Empty icon={SearchX} title={names.noMatch} />;
  const ordered = people.toSorted((a, b) => roles.indexOf(b.role) - roles.indexOf(a.role));
  return (
    <ul>
      {ordered.slice(0, MOST_ROWS).map((person) => (
        <li key={person.id} className="border-b">
          <button
            type="button"
            aria-haspopup="dialog"
            className="row flex w-full items-center gap-3 px-4 py-2.5 text-left md:px-6"
            onClick={() => onEdit(person)}
          >
            <Avatar name={person.name} />
            <span className="flex min-w-0 flex-1 gap-x-3 max-lg:flex-col lg:items-baseline">
              <span className="truncate font-medium lg:w-48">{person.name}</span>
              <span className="truncate text-muted text-sm">{person.email}</span>
            </span>
            <span className="w-44 truncate text-muted text-sm max-sm:hidden">{person.team}</span>
            {sites.length > 1 && (
              <span className="w-32 truncate text-muted text-sm max-xl:hidden">
                {sites.find(({ id }) => id === person.site)?.name}
              </span>
            )}
            <span className="flex w-20 justify-end">
              <Badge tone={person.role === 'employee' ? 'neutral' : 'accent'}>{words.roles[person.role]}</Badge>
            </span>
          </button>
        </li>
      ))}
      {people.length > MOST_ROWS && (
        <li className="p-4 text-center text-muted text-sm">{names.more(people.length - MOST_ROWS)}</li>
      )}
    </ul>
  );
}

export default function PeoplePage() {
  const { words } = useLocale();
  const names = useSettingsWords().people;
  const query = useResource<{ people: Person[]; teams: string[] }>('/api/people');
  const [search, setSearch] = useState('');
  const [inviting, setInviting] = useState(false);
  const [editing, setEditing] = useState<Person | null>(null);
  const teams = query.data?.teams ?? [];
  const matches = ({ name, email, team, role }: Person) =>
    [name, email, team, words.roles[role]].join(' ').toLowerCase().includes(search.trim().toLowerCase());

  return (
    <Page
      title={words.nav.people}
      tools={
        <Button look="primary" icon={UserPlus} onClick={() => setInviting(true)}>
          {names.invite}
        </Button>
      }
    >
      <search className="border-b px-4 py-3 md:px-6">
        <SearchInput
          label={names.search}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          className="md:max-w-xs"
        />
      </search>
      <Loaded query={query}>
        {({ people }) => <PeopleList people={people.filter(matches)} onEdit={setEditing} />}
      </Loaded>
      {inviting && <InviteDialog teams={teams} onClose={() => setInviting(false)} />}
      {editing && <EditDialog person={editing} teams={teams} onClose={() => setEditing(null)} />}
    </Page>
  );
}
