import { KeyRound, UserPlus } from 'lucide-react';
import { useState } from 'react';
import type { Person } from '../../../server/protocol/people.ts';
import { useSignInMethods } from '../../app/methods.ts';
import { useResource } from '../../client/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, SearchInput, Segments } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { InviteDialog } from './invite-dialog.tsx';
import { InvitationList, type Listed, PeopleList } from './lists.tsx';
import { PersonDialog } from './person-dialog.tsx';
import { usePeopleWords } from './words.ts';

const views = ['members', 'invited', 'removed'] as const;

export default function PeoplePage() {
  const { words } = useLocale();
  const names = usePeopleWords();
  const query = useResource<{ people: Person[]; teams: string[] }>('/api/people');
  const methods = useSignInMethods().data;
  const [search, setSearch] = useState('');
  const [view, setView] = useState<(typeof views)[number]>('members');
  const [ids, setIds] = useState(new Set<string>());
  const [inviting, setInviting] = useState<{ people?: string[] } | null>(null);
  const [opened, setOpened] = useState<Person | null>(null);

  const { people = [], teams = [] } = query.data ?? {};
  const matches = ({ name, email, team, role }: Listed) =>
    [name, email, team, words.roles[role]].join(' ').toLowerCase().includes(search.trim().toLowerCase());
  const shown = people.filter((person) => !!person.removed === (view === 'removed') && matches(person));
  const toggle = (id: string) => setIds(new Set(ids.has(id) ? [...ids].filter((each) => each !== id) : [...ids, id]));
  const selection = view === 'members' && methods?.passwords ? { ids, toggle } : undefined;

  return (
    <Page
      title={words.nav.people}
      tools={
        <>
          {selection && ids.size > 0 && (
            <Button icon={KeyRound} onClick={() => setInviting({ people: [...ids] })}>
              {names.sendLinks(ids.size)}
            </Button>
          )}
          <Button look="primary" icon={UserPlus} onClick={() => setInviting({})}>
            {names.invite}
          </Button>
        </>
      }
    >
      <search className="flex flex-wrap items-center gap-3 border-b px-4 py-3 md:px-6">
        <SearchInput
          label={names.search}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          className="w-full md:max-w-xs"
        />
        <Segments
          label={names.show}
          options={views.map((value) => ({ value, label: names.views[value] }))}
          value={view}
          onChange={setView}
        />
      </search>
      {selection && shown.length > 1 && (
        <div className="border-b px-4 py-1.5 text-muted text-sm md:px-6">
          <Checkbox
            label={names.selectAll(shown.length)}
            checked={shown.every(({ id }) => ids.has(id))}
            onChange={({ target }) => setIds(new Set(target.checked ? shown.map(({ id }) => id) : []))}
          />
        </div>
      )}
      {view === 'invited' ? (
        <InvitationList matches={matches} />
      ) : (
        <Loaded query={query}>{() => <PeopleList people={shown} selection={selection} onOpen={setOpened} />}</Loaded>
      )}
      {inviting && methods && (
        <InviteDialog {...inviting} teams={teams} methods={methods} onClose={() => setInviting(null)} />
      )}
      {opened && <PersonDialog person={opened} teams={teams} onClose={() => setOpened(null)} />}
    </Page>
  );
}
