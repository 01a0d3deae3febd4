// A request for help from someone who cannot sign in. The address that they claim is never looked up, so neither the
// answer nor its timing can tell who exists, and nothing is done in that person's name.
import { Types } from 'mongoose';
import { commit } from '../../desk/commit.ts';
import type { Desk } from '../../desk/desk.ts';
import { toPerson } from '../../desk/people.ts';
import { listTeams } from '../../desk/teams.ts';
import { reserveNumbers } from '../../desk/tickets/create.ts';
import { raise } from '../../desk/tickets/raise.ts';
import { sceneOf, ticketChange } from '../../desk/tickets/store.ts';
import type { Person } from '../../protocol/people.ts';
import { standInDomain } from '../../protocol/people.ts';
import type { RecoveryRequest } from '../../protocol/sign-in-requests.ts';
import { overHttp } from './trail.ts';

const unverifiedCallerId = '000000000000000000000001';

const words = {
  en: {
    title: (email: string) => `UNVERIFIED: cannot sign in as ${email}`,
    warning:
      'UNVERIFIED. This came from the sign-in page, where anyone can write anything. Check who is asking in a way ' +
      'that you already trust, such as their manager or a number on file. They cannot read replies to this ticket.',
    labels: ['Says that they are', 'Asks to be reached at', 'Wrote'],
  },
  zh: {
    title: (email: string) => `身份未核实：无法登录 ${email}`,
    warning:
      '身份未核实。此请求来自登录页，任何人都可以填写。请通过可信的途径核实身份，例如联系其主管或拨打已登记的电话。' +
      '对方看不到本工单的回复。',
    labels: ['自称', '留下的联系方式', '留言'],
  },
};

/** The requester of every such ticket: a record that cannot sign in, and gets no mail. */
async function unverifiedCaller(desk: Desk): Promise<Person> {
  const now = desk.clock();
  const record = { name: 'Unverified 未核实', email: `unverified@${standInDomain}`, removed: true, unlisted: true };
  const _id = new Types.ObjectId(unverifiedCallerId);
  const insert = { $setOnInsert: { ...record, role: 'employee', createdAt: now, updatedAt: now } };
  await desk.models.people.updateOne({ _id }, insert, { upsert: true });
  return toPerson(desk, { _id, ...record });
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

export async function requestRecovery(desk: Desk, request: RecoveryRequest, address: string): Promise<void> {
  const email = request.email.toLowerCase();
  const scene = await sceneOf(desk, overHttp(await unverifiedCaller(desk)));
  const chineseReaders = scene.staff.filter(({ language }) => language === 'zh');
  const { title, warning, labels } = words[chineseReaders.length * 2 > scene.staff.length ? 'zh' : 'en'];
  const claims = [`${oneLine(request.name)} (${email})`, oneLine(request.contact), oneLine(request.note ?? '')];
  const lines = claims.flatMap((claim, index) => (claim ? `${labels[index]}: ${claim}` : []));

  const outcome = raise(
    scene,
    {
      number: await reserveNumbers(desk, 1),
      teams: await listTeams(desk),
      kind: 'recovery',
      category: 'account',
      priority: 'high',
      title: title(email),
      description: [warning, '', ...lines].join('\n'),
      // As plain text this gives its owner no sight of the ticket, yet bars a handler from approving their own.
      forPerson: email,
    },
    { action: 'requestRecovery', values: { email, address } },
  );
  await commit(desk, [ticketChange(desk, scene, outcome)]);
}
