import { MailOpen, SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Role, roles } from '../../../server/protocol/basics.ts';
import type { Person, PersonRef } from '../../../server/protocol/people.ts';
import { realAddress } from '../../../server/protocol/people.ts';
import type { PendingInvitation } from '../../../server/protocol/sign-in.ts';
import { remove } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { useDeskSettings, useResource } from '../../client/queries.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { useToast } from '../../ui/toast.tsx';
import { useLocale } from '../../words/locale.ts';
import { invitationsPath } from './invite-dialog.tsx';
import { usePeopleWords } from './words.ts';

const MOST_ROWS = 100;

export type Listed = PersonRef & { role: Role; team?: string | null };

function Rows<Row extends Listed>({ rows, children }: { rows: Row[]; children: (row: Row) => ReactNode }) {
  const names = usePeopleWords();
  if (rows.length === 0) return <Empty icon={SearchX} title={names.noMatch} />;
  const ordered = rows.toSorted((a, b) => roles.indexOf(b.role) - roles.indexOf(a.role));
  return (
    <ul>
      {ordered.slice(0, MOST_ROWS).map((row) => (
        <li key={row.email} className="row flex items-center gap-3 border-b px-4 md:px-6">
          {children(row)}
        </li>
      ))}
      {rows.length > MOST_ROWS && (
        <li className="p-4 text-center text-muted text-sm">{names.more(rows.length - MOST_ROWS)}</li>
      )}
    </ul>
  );
}

function Cells({ name, email, role, children }: Listed & { children: ReactNode }) {
  const { words } = useLocale();
  return (
    <>
      <Avatar name={name} />
      <span className="flex min-w-0 flex-1 gap-x-3 py-2.5 max-lg:flex-col lg:items-baseline lg:py-3.5">
        <span className="truncate font-medium lg:w-48">{name}</span>
        <span className="truncate text-muted text-sm">{realAddress({ email })}</span>
      </span>
      {children}
      <span className="flex w-20 justify-end">
        <Badge tone={role === 'employee' ? 'neutral' : 'accent'}>{words.roles[role]}</Badge>
      </span>
    </>
  );
}

interface PeopleListProps {
  people: Person[];
  /** Without it, nobody can be selected. */
  selection?: { ids: Set<string>; toggle: (id: string) => void };
  onOpen: (person: Person) => void;
}

export function PeopleList({ people, selection, onOpen }: PeopleListProps) {
  const names = usePeopleWords();
  const sites = useDeskSettings().data?.sites ?? [];
  return (
    <Rows rows={people}>
      {(person) => (
        <>
          {selection && (
            <input
              type="checkbox"
              aria-label={names.select(person.name)}
              className="size-4 shrink-0 accent-accent"
              checked={selection.ids.has(person.id)}
              onChange={() => selection.toggle(person.id)}
            />
          )}
          <button
            type="button"
            aria-haspopup="dialog"
            className="flex min-w-0 flex-1 items-center gap-3 text-left"
            onClick={() => onOpen(person)}
          >
            <Cells {...person}>
              <span className="w-44 truncate text-muted text-sm max-sm:hidden">{person.team}</span>
              {sites.length > 1 && (
                <span className="w-32 truncate text-muted text-sm max-xl:hidden">
                  {sites.find(({ id }) => id === person.site)?.name}
                </span>
              )}
            </Cells>
          </button>
        </>
      )}
    </Rows>
  );
}

export function InvitationList({ matches }: { matches: (row: Listed) => boolean }) {
  const { format } = useLocale();
  const names = usePeopleWords();
  const toast = useToast();
  const query = useResource<{ invitations: PendingInvitation[] }>(invitationsPath);
  const withdraw = useChange(
    [invitationsPath],
    (email: string) => remove(`${invitationsPath}/${encodeURIComponent(email)}`),
    { onError: toast },
  );
  if (query.data?.invitations.length === 0) return <Empty icon={MailOpen} title={names.noInvitations} />;
  return (
    <Loaded query={query}>
      {({ invitations }) => (
        <Rows rows={invitations.filter(matches)}>
          {(row) => (
            <>
              <Cells {...row}>
                <span className="text-muted text-sm max-sm:hidden">{names.until(format.moment(row.expiresAt))}</span>
              </Cells>
              <IconButton icon={X} label={names.withdraw(row.name)} onClick={() => withdraw.mutate(row.email)} />
            </>
          )}
        </Rows>
      )}
    </Loaded>
  );
}
