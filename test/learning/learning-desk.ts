import { createAssistant } from '../../server/dialog/assistant.ts';
import { runNight } from '../../server/learning/night.ts';
import { indexLearning, learningStore } from '../../server/learning/store.ts';
import { createLogger } from '../../server/platform/log.ts';
import { chatOf } from '../support/chat.ts';
import { openTestDesk } from '../support/desk.ts';

export const log = createLogger('silent');

/** An empty desk with a chat and a night. Close `desk.connection` afterwards. */
export async function openLearningDesk(understanding, settings = {}) {
  const test = await openTestDesk();
  const { desk } = test;
  await indexLearning(desk);
  const assistant = await createAssistant({ desk, understanding, log });
  const store = learningStore(desk);
  const context = { desk, understanding, settings, log };
  let filed = 0;
  return {
    ...test,
    ...store,
    context,
    night: (signal?) => runNight(context, signal),
    async newcomer(through = assistant) {
      const actor = await test.hire('employee');
      return { ...actor, ...chatOf(through, actor) };
    },
    /** Puts requests straight into the archive, each from another person. */
    file: (texts, traits = {}) =>
      store.archive.insertMany(
        texts.map((text) => {
          const language = /\p{sc=Han}/u.test(text) ? 'zh' : 'en';
          const base = { _id: `filed:${++filed}`, person: `asker ${filed}`, role: 'employee', at: desk.clock() };
          return { ...base, language, text, tags: ['no_skill'], ...traits };
        }),
      ),
  };
}
