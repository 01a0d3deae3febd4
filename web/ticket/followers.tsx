import { Plus, X } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { TicketDetail } from '../../server/protocol/tickets.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { Named } from '../ui/avatar.tsx';
import { IconButton } from '../ui/button.tsx';
import { useQuickCommand } from './commands.ts';
import { Panel } from './panel.tsx';
import type { Actions } from './ticket-actions.tsx';
import { useTicketWords } from './words.ts';

export function Followers({ ticket, actions: { allows, begin } }: { ticket: TicketDetail; actions: Actions }) {
  const { followers: names, actions } = useTicketWords();
  const person = usePerson();
  const navigate = useNavigate();
  const { mutate, mutateAsync } = useQuickCommand(ticket);

  // An employee who leaves can no longer read the page. A refusal has had its toast.
  const leave = () =>
    mutateAsync({ action: 'unfollow' }).then(
      () => handlesTickets(person) || navigate('/tickets'),
      () => {},
    );

  return (
    <Panel
      title={names.title}
      tool={
        allows('share') && (
          <IconButton icon={Plus} label={actions.share} className="-mr-2" onClick={() => begin('share')} />
        )
      }
    >
      {ticket.followers.length === 0 && <p className="text-muted">{names.none}</p>}
      <ul className="-mr-2">
        {ticket.followers.map(({ name, email }) => (
          <li key={email} className="flex min-h-8 items-center justify-between gap-2">
            <Named name={name} />
            {email === person.email ? (
              <IconButton icon={X} label={names.leave} onClick={leave} />
            ) : (
              allows('share') && (
                <IconButton
                  icon={X}
                  label={names.remove(name)}
                  onClick={() => mutate({ action: 'share', email, remove: true })}
                />
              )
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
