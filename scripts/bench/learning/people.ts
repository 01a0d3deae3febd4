// How a simulated person takes an answer. They know what they want, and see only what the chat shows.
import { randomUUID } from 'node:crypto';
import type { Desk } from '../../../server/desk/desk.ts';
import type { Assistant } from '../../../server/dialog/assistant.ts';
import { anyTicket } from '../../../server/learning/archive/mask.ts';
import { rateAnswer } from '../../../server/learning/archive/ratings.ts';
import type { ChatEvent, Choice } from '../../../server/protocol/chat.ts';
import type { Person } from '../../../server/protocol/people.ts';
import type { Phrasing } from './world.ts';

const words = {
  en: { stop: 'never mind', complaint: "that's not what I asked", detail: 'for the quarterly audit' },
  zh: { stop: '算了', complaint: '我问的不是这个', detail: '季度审计要用' },
};

export interface Stage {
  desk: Desk;
  assistant: Assistant;
  random(): number;
}

export async function converse(
  { desk, assistant, random }: Stage,
  person: Person,
  { text, language, intent }: Phrasing,
) {
  const say = async (typed: string) => (await assistant.send(person, { id: randomUUID(), text: typed })).at(-1);
  const press = async ({ label, skill, slots }: Choice) =>
    (await assistant.send(person, { id: randomUUID(), text: label, choice: { skill, slots } })).at(-1);
  const decide = (event: ChatEvent | undefined, answer: 'confirm' | 'cancel') =>
    event?.type === 'confirmation' && assistant.answer(person, { dialog: event.dialog, answer });

  let answer = await say(text);
  const wanted = answer?.type === 'clarification' && answer.options.find(({ skill }) => skill === intent);
  if (wanted) answer = await press(wanted);
  if (!answer) return;
  const { stop, complaint, detail } = words[language];
  const mood = random();

  if ('skill' in answer && answer.skill === intent) {
    // Understood, so they answer what they can. A few change their minds all the same.
    for (let asked = 0; asked < 3 && answer?.type === 'question'; asked++) {
      const option: Choice | undefined = answer.options?.[0];
      const typed: string = { ticket: anyTicket, text: detail, person: person.name }[answer.slotType as string] ?? stop;
      answer = await (option ? press(option) : say(typed));
    }
    await decide(answer, mood < 0.05 ? 'cancel' : 'confirm');
  } else if (answer.type === 'confirmation') {
    // A few let the wrong request go in, since someone will read it.
    if (mood < 0.8) await decide(answer, mood < 0.1 ? 'confirm' : 'cancel');
  } else if (answer.type === 'question') {
    if (mood < 0.65) await say(mood < 0.45 ? stop : complaint);
  } else if (answer.type === 'result' || answer.type === 'reply') {
    // One in four leaves a wrong answer without a word, and the desk never knows.
    const filing = answer.actions?.find(({ skill }) => skill === 'file_general_request');
    if (intent === 'small_talk' || mood >= 0.75) return;
    if (filing && mood < 0.2) await decide(await press(filing), 'confirm');
    else if (mood < 0.55) await rateAnswer(desk, person, { seq: answer.seq, thumb: 'down' });
    else await say(complaint);
  }
}
