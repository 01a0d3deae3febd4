import { stringify } from 'yaml';

/** A card that loads and lints clean, with the given fields changed. */
export const cardOf = (name: string, fields: object = {}) =>
  stringify({
    name,
    version: '1.0.0',
    title: { en: name, zh: name },
    description: name.replaceAll('_', ' '),
    danger_level: 'low',
    permissions: { tools: ['tickets.list'] },
    steps: [{ id: 'mine', call: 'tickets.list' }],
    output: { reply: { en: 'Done.', zh: '好了。' } },
    ...fields,
  });

const lunch = [
  ...['order lunch for me', 'a sandwich at noon please', 'can I get some soup today', 'I am hungry, send a salad'],
  ...['book a hot meal', 'put me down for the curry', 'lunch delivery to floor two', 'one vegetarian lunch'],
  ...['have the canteen bring noodles', 'what I want to eat is pizza'],
];
const leave = [
  ...['book leave for Friday', 'I want a day off', 'put me down for a holiday in May', 'time off next week please'],
  ...['annual leave request', 'taking a vacation in June', 'two days of sick leave', 'mark me away on Monday'],
  ...['use up my holiday allowance', 'out of office for a wedding'],
];

export const officeExamples = { lunch, leave };

/** A small pack, by path. */
export const officePack = {
  'order_lunch/skill.yaml': cardOf('order_lunch', { description: 'Order lunch or another meal from the canteen.' }),
  'order_lunch/examples.yaml': stringify({ en: lunch }),
  'book_leave/skill.yaml': cardOf('book_leave', { description: 'Take leave, a holiday or a day off.' }),
  'book_leave/examples.yaml': stringify({ en: leave }),
  'no-skill.yaml': stringify({
    small_talk: { en: ['good morning to you'] },
    not_a_request: { en: ["don't book the big meeting room for the whole afternoon"] },
    out_of_scope: { en: ['can I get a locker'] },
  }),
};

export const under = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
