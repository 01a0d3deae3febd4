import { Plus, Users } from 'lucide-react';
import { useState } from 'react';
import type { Person } from '../../server/protocol/people.ts';
import type { Team } from '../../server/protocol/settings.ts';
import { categoryLabels } from '../../server/protocol/tickets.ts';
import { post, put } from '../client/api.ts';
import { useDeskSettings, useResource } from '../client/queries.ts';
import { handlesTickets } from '../client/session.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox, Group, Input, Labelled } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { Page } from '../ui/page.tsx';
import { columnClass } from '../ui/section.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { Row, splitList, useSave } from './parts.tsx';
import { useSettingsWords } from './words.ts';

const blank: Team = { name: '', aliases: [], categories: [] };
const pathOf = ({ name }: Team) => `/api/settings/teams/${encodeURIComponent(name)}`;

/** What a team can take, with its words: the categories, and the kinds of ticket that have none of their own. */
function useSubjects() {
  const { term } = useLocale();
  const categories = Object.keys(categoryLabels).map((name) => [name, term(name)] as const);
  return new Map([...categories, ...Object.entries(useSettingsWords().teams.kinds)]);
}

function TeamDialog({ team, teams, onClose }: { team: Team; teams: Team[]; onClose: () => void }) {
  const words = useSettingsWords();
  const names = words.teams;
  const subjects = useSubjects();
  const save = useSave(
    (edit: Team) => (team === blank ? post('/api/settings/teams', edit) : put(pathOf(team), edit)),
    onClose,
  );
  const submit = (field: (name: string) => string) =>
    save.mutate({
      name: field('name'),
      aliases: splitList(field('aliases')),
      categories: splitList(field('categories')),
    });

  return (
    <Modal title={team.name || names.add} description={names.lead} onClose={onClose}>
      <ModalForm submit={words.save} saving={save} onSubmit={submit}>
        <Labelled label={words.name}>
          {(control) => <Input {...control} name="name" maxLength={200} autoComplete="off" defaultValue={team.name} />}
        </Labelled>
        <Labelled label={names.aliases} hint={names.aliasesHint} optional>
          {(control) => <Input {...control} name="aliases" autoComplete="off" defaultValue={team.aliases.join(', ')} />}
        </Labelled>
        <Group label={names.categories} className="grid gap-x-3 text-sm sm:grid-cols-2">
          {[...subjects].map(([value, label]) => {
            const taker = teams.find(({ name, categories }) => name !== team.name && categories.includes(value));
            return (
              <Checkbox
                key={value}
                name="categories"
                value={value}
                label={taker ? `${label} (${taker.name})` : label}
                disabled={Boolean(taker)}
                defaultChecked={team.categories.includes(value)}
              />
            );
          })}
        </Group>
        <Labelled label={names.others} hint={names.othersHint} optional>
          {(control) => (
            <Input
              {...control}
              name="categories"
              autoComplete="off"
              defaultValue={team.categories.filter((name) => !subjects.has(name)).join(', ')}
            />
          )}
        </Labelled>
      </ModalForm>
    </Modal>
  );
}

function TeamList({ teams, onEdit }: { teams: Team[]; onEdit: (team: Team) => void }) {
  const { term } = useLocale();
  const names = useSettingsWords().teams;
  const subjects = useSubjects();
  const handlers = useResource<{ people: Person[] }>('/api/people').data?.people.filter(handlesTickets);
  if (teams.length === 0) return <Empty icon={Users} title={names.none} hint={names.noneHint} />;
  return (
    <div className={`${columnClass} gap-4`}>
      <p className="text-muted">{names.lead}</p>
      <ul className="card divide-y overflow-hidden">
        {teams.map((team) => (
          <Row key={team.name} name={team.name} path={pathOf(team)} onEdit={() => onEdit(team)}>
            <span className="flex min-w-0 items-baseline gap-2">
              <span className="truncate font-medium">{team.name}</span>{' '}
              <span className="flex-1 truncate text-muted text-sm">{team.aliases.join(', ')}</span>{' '}
              <span className="shrink-0 text-muted text-sm">
                {handlers && names.handlers(handlers.filter((person) => person.team === team.name).length)}
              </span>
            </span>
            <span className="flex flex-wrap gap-1 text-muted text-sm">
              {team.categories.length === 0 && names.takesNothing}
              {team.categories.map((name) => (
                <Badge key={name} tone="accent">
                  {subjects.get(name) ?? term(name)}
                </Badge>
              ))}
            </span>
          </Row>
        ))}
      </ul>
    </div>
  );
}

export default function TeamsPage() {
  const names = useSettingsWords().teams;
  const query = useDeskSettings();
  const [editing, setEditing] = useState<Team | null>(null);
  return (
    <Page
      title={names.title}
      tools={
        <Button look="primary" icon={Plus} onClick={() => setEditing(blank)}>
          {names.add}
        </Button>
      }
    >
      <Loaded query={query}>{({ teams }) => <TeamList teams={teams} onEdit={setEditing} />}</Loaded>
      {editing && <TeamDialog team={editing} teams={query.data?.teams ?? []} onClose={() => setEditing(null)} />}
    </Page>
  );
}
