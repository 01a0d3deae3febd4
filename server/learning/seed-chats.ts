// A fortnight of chat in the sample company, really answered, so that the demo's console has figures and traces.
import { people } from '../demo/company.ts';
import { demoSignIns } from '../demo/seed.ts';
import type { Desk } from '../desk/desk.ts';
import { getPeopleByEmail } from '../desk/people.ts';
import { keyOf } from '../desk/tickets/record.ts';
import { createAssistant } from '../dialog/assistant.ts';
import { turnsOf } from '../dialog/turn-log.ts';
import type { Understanding } from '../dialog/understanding.ts';
import type { Logger } from '../platform/log.ts';
import type { Language } from '../protocol/basics.ts';
import { countDays, daysOf } from './health/days.ts';

const days = 14;

/** None of them changes a ticket. KEY is one of the person's own. */
const scripts: Record<Language, string[][]> = {
  en: [
    ['What is the status of KEY?'],
    ['How do I connect to the guest Wi-Fi?'],
    ['Show my tickets', 'Show the history of KEY'],
    ['What is the status of my ticket?', 'KEY'],
    ['Is the VPN down?'],
    ['How do I set an out of office reply?'],
    ['When is KEY due?'],
    ['Show my open tickets'],
    ['What is the status of KEY?'],
  ],
  zh: [['KEY 现在什么状态？'], ['怎么修改密码？'], ['查看我的工单'], ['邮箱服务现在正常吗？'], ['KEY 什么时候到期？']],
};

/** All are one person's, so that the night drafts nothing from them. */
const mishaps = [
  ['Any news on KEY?', 'That is not what I asked. Show the history of KEY'],
  ['Show the history of a ticket'],
];

/** Only those who have never chatted take part, so it happens once, and nobody's conversation gains a past. */
export async function seedChats(parts: { desk: Desk; understanding: Understanding; log: Logger }): Promise<void> {
  const { desk, understanding, log } = parts;
  const cast = await silentEmployees(desk);
  if (cast.length === 0) return;
  let now = desk.clock();
  const assistant = await createAssistant({
    desk: { ...desk, clock: () => now, meter: undefined },
    understanding: { ...understanding, model: undefined },
    log,
  });

  const unlucky = cast.find(({ language }) => language === 'en');
  for (const [place, person] of cast.entries()) {
    const ticket = await desk.models.tickets.findOne({ 'requester.id': person.id }, { _id: 1 }).lean();
    const all = person === unlucky ? mishaps : scripts[person.language];
    const own = all.filter((lines) => ticket || !lines.join().includes('KEY'));
    let chats = place * 2;
    for (let back = days - 1 - (place % 4); back >= 0; back -= 2 + ((place + back) % 3)) {
      for (const [line, text] of (own[chats++ % own.length] ?? []).entries()) {
        const minutesAgo = (back * 24 + 1) * 60 + place * 7 - line;
        now = new Date(+desk.clock() - minutesAgo * 60_000);
        const id = `sample-${back}-${line}`;
        await assistant.send(person, { id, text: ticket ? text.replace('KEY', keyOf(ticket._id)) : text });
      }
    }
  }
  await assistant.close();
  // Some of those days may be final already.
  await daysOf(desk).deleteMany({});
  await countDays(desk, understanding.registry);
}

async function silentEmployees(desk: Desk) {
  const emails = people.filter(({ role }) => role === 'employee').map(({ email }) => email);
  const employees = (await getPeopleByEmail(desk, emails)).filter(({ email }) => !demoSignIns.includes(email));
  const spoken = await turnsOf(desk).distinct('person', { person: { $in: employees.map(({ id }) => id) } });
  return employees.filter(({ id, removed }) => !removed && !spoken.includes(id));
}
