import { Refusal } from '../../platform/errors.ts';
import type { BulkCommand } from '../../protocol/requests.ts';
import type { BulkResult } from '../../protocol/tickets.ts';
import type { Actor } from '../change.ts';
import { perform } from '../commit.ts';
import type { Desk } from '../desk.ts';
import { requireStaff } from '../policy.ts';
import { reassignTicket, solveTicket } from './commands.ts';

/** Commits one command for each ticket, in order, so that a refusal of one spares the rest. */
export async function performOnEach(desk: Desk, actor: Actor, command: BulkCommand): Promise<BulkResult[]> {
  requireStaff(actor.person);
  function performOn({ key, version }: BulkCommand['tickets'][number]) {
    if (command.action === 'solve') {
      const input = { key, version, resolution: command.text };
      return perform(desk, actor, 'solveTicket', input, () => solveTicket(desk, actor, input));
    }
    const input = { key, version, assignee: command.assignee };
    return perform(desk, actor, 'reassignTicket', input, () => reassignTicket(desk, actor, input));
  }

  const results: BulkResult[] = [];
  for (const target of command.tickets) {
    try {
      results.push({ key: target.key, ticket: (await performOn(target)).ticket });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      results.push({ key: target.key, error: { code: error.code, message: error.words[actor.person.language] } });
    }
  }
  return results;
}
