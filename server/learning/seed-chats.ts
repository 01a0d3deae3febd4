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
import { countDays } from './health/days.ts';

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
    ['When is KEY due?', 'That is not what I asked', 'What is the status of KEY?'],
    ['Show my open tickets'],
    ['When is KEY due?'],
  ],
  zh: [['KEY 现在什么状态？'], ['怎么修改密码？'], ['查看我的工单'], ['邮箱服务现在正常吗？'], ['KEY 什么时候到期？']],
};

/** Only those who have never chatted take part, so it happens once, and nobody's conversation gains a past. */
export async function seedChats(parts: { desk: Desk; understanding: Understanding; log: Logger }): Promise<void> {
  const { desk, understanding, log } = parts;
  const emails = people.filter(({ role, email }) => role === 'employee' && !demoSignIns.includes(email));
  const employees = await getPeopleByEmail(
    desk,
    emails.map(({ email }) => email),
  );
  const spoken = await turnsOf(desk).distinct('person', { person: { $in: employees.map(({ id }) => id) } });
  const cast = employees.filter(({ id }) => !spoken.includes(id));

  async function chat(person: (typeof cast)[number], place: number) {
    const ticket = await desk.models.tickets.findOne({ 'requester.id': person.id }, { _id: 1 }).lean();
    let now = desk.clock();
    const assistant = await createAssistant({
      desk: { ...desk, clock: () => now, meter: undefined },
      understanding: { ...understanding, model: undefined },
      log,
    });
    const own = scripts[person.language];
    for (let back = days - 1 - (place % 4); back >= 0; back -= 2 + ((place + back) % 3)) {
      for (const [line, text] of (own[(place * 2 + back) % own.length] ?? []).entries()) {
        now = new Date(+desk.clock() - (back * 24 * 60 + 60 + place * 7 - line) * 60_000);
        const message = { id: `sample-${back}-${line}`, text: text.replace('KEY', keyOf(ticket?._id ?? 0)) };
        if (ticket || !text.includes('KEY')) await assistant.send(person, message);
      }
    }
    await assistant.close();
  }
  if (cast.length === 0) return;
  await Promise.all(cast.map(chat));
  await countDays(desk, understanding.registry);
}
