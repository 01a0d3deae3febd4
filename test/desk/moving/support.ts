import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { previewImport, runImport } from '../../../server/desk/moving/import.ts';
import { listTickets } from '../../../server/desk/tickets/list.ts';
import { getTicketDetail } from '../../../server/desk/tickets/queries.ts';
import type { ImportKind, ImportOptions } from '../../../server/protocol/imports.ts';
import { openTestDesk } from '../../support/desk.ts';

export const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** A desk with an operator, the handler Sam Ortiz and the employee Ann Lee, which closes with the test. */
export async function openImportDesk() {
  const office = await openTestDesk();
  const { desk, hire } = office;
  onTestFinished(() => desk.connection.close());
  const operator = await hire('operator');
  const fileOf = (kind: ImportKind, content: string | Buffer, options?: ImportOptions) => ({
    kind,
    name: 'old.csv',
    bytes: Buffer.from(content),
    options,
  });
  type Given = Parameters<typeof fileOf>;
  return {
    ...office,
    operator,
    sam: await hire('handler', { name: 'Sam Ortiz', email: 'sam@example.com', team: 'Network' }),
    ann: await hire('employee', { name: 'Ann Lee', email: 'ann@example.com' }),
    fileOf,
    preview: (...given: Given) => previewImport(desk, operator, fileOf(...given)),
    bring: (...given: Given) => runImport(desk, operator, fileOf(...given)),
    ticket: (key: string, actor = operator) => getTicketDetail(desk, actor, key),
    titles: async (query = '', actor = operator) =>
      (await listTickets(desk, actor, { query, sort: 'oldest' })).tickets.map(({ title }) => title),
  };
}
