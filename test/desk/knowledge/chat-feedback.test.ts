import { afterAll, expect, it } from 'vitest';
import { sampleArticles } from '../../../server/demo/seed-knowledge.ts';
import { getArticle } from '../../../server/desk/knowledge/articles.ts';
import { saveArticles } from '../../../server/desk/knowledge/editing.ts';
import { createAssistant } from '../../../server/dialog/assistant.ts';
import { loadUnderstanding } from '../../../server/dialog/understanding.ts';
import { createLogger } from '../../../server/platform/log.ts';
import { chatOf } from '../../support/chat.ts';
import { openTestDesk } from '../../support/desk.ts';

const understanding = await loadUnderstanding({ encoderDir: 'off' });
const { desk, hire } = await openTestDesk();
afterAll(() => Promise.all([desk.connection.close(), understanding.close()]));

it('does not suggest again an article that did not help, and counts the no', async () => {
  await saveArticles(desk, await sampleArticles());
  const server = await createAssistant({ desk, understanding, log: createLogger('silent') });
  const [emma, aisha] = [await hire('employee'), await hire('employee')];
  const description = 'paper jam in the printer';
  const fresh = await chatOf(server, aisha).press('create_incident_ticket', { description });
  expect(JSON.stringify(fresh)).toContain('/articles/printer-jam');

  const chat = chatOf(server, emma);
  await chat.press('query_knowledge_base', { query: description });
  const [confirmation] = await chat.say('no');
  expect(JSON.stringify(confirmation)).not.toContain('/articles/printer-jam');
  await chat.confirm(confirmation.dialog);
  expect(await getArticle(desk, emma, 'printer-jam')).toMatchObject({ helped: false });
});
