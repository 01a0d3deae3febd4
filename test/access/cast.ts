// A desk with one person of each standing. The word "kumquat" is in everything that is the owner's.
import { startTestServer } from '../support/server.ts';
import { hire } from '../support/staff.ts';

/** Who may, by name. The outsider is an employee with no part in the owner's ticket. */
export const audiences = {
  everyone: ['outsider', 'follower', 'owner', 'handler', 'operator'],
  readers: ['follower', 'owner', 'handler', 'operator'],
  requester: ['owner', 'handler', 'operator'],
  owner: ['owner'],
  staff: ['handler', 'operator'],
  operators: ['operator'],
};

export async function openCast() {
  const server = await startTestServer({ demo: false, env: { CHAT_RATE_LIMIT: '10000' } });
  const roleOf = (name: string) => (audiences.staff.includes(name) ? name : 'employee');
  const people = Object.fromEntries(
    await Promise.all(audiences.everyone.map(async (name) => [name, await hire(server, `The ${name}`, roleOf(name))])),
  );
  const { owner, follower, operator } = people;

  async function newTicket() {
    const { key } = await server.raise(owner, { title: 'A kumquat jam', forPerson: follower.person.email });
    return key;
  }
  const newDialog = async () => (await owner.press('file_general_request', { description: 'A kumquat tree' })).dialog;

  const [key, file] = [await newTicket(), await owner.upload('kumquat')];
  await owner.ok(`tickets/${key}/attachments`, { files: [file] });
  await operator.ok(`tickets/${key}/comments`, { text: 'Suspect tampering', internal: true });
  const { slug } = await operator.ok('articles', { en: { title: 'Plotters', body: 'Clean the pens.' } });
  const service = await operator.ok('services', { name: { en: 'Printing' } });
  const words = { title: { en: 'Printing' }, text: { en: 'It is down.' } };
  const outage = await operator.ok('outages', { kind: 'down', ...words, services: [service.id] });
  await owner.press('query_ticket_status', { ticket_id: key }, 'How is my kumquat jam?');
  const turn = await server.desk.connection.collection('turns').findOne({ 'trace.runs.skill': 'query_ticket_status' });

  return { server, people, newTicket, newDialog, key, file, slug, outage: outage.id, trace: turn.trace.id };
}

/** What this caller must never be shown. */
export function secretsFrom(name: string): RegExp | undefined {
  if (audiences.staff.includes(name)) return undefined;
  return audiences.readers.includes(name) ? /tampering/i : /tampering|kumquat/i;
}
