import { afterAll, expect, it } from 'vitest';
import { scratchFolders } from '../support/chat.ts';
import { clientOf, patiently, startTestServer } from '../support/server.ts';
import { packOf, parking } from './support.ts';

const folderOf = scratchFolders();
const first = await startTestServer({
  env: { SKILLS_DIR: folderOf(packOf({ parking: parking('North.') })), CHAT_RATE_LIMIT: '100000' },
});
// Its file asks for another tool, and has a new keyword, so that approving it needs a new router.
const wider = parking('South.', {
  version: '2.0.0',
  trigger: [{ keywords: ['parking', 'garage'] }],
  permissions: { tools: ['services.find', 'tickets.list'] },
});
const second = await startTestServer({ env: { ...first.env, SKILLS_DIR: folderOf(packOf({ parking: wider })) } });
afterAll(() => Promise.all([first.close(), second.close()]));

const operator = await second.signIn('operator');

it('keeps the calls to operators, and names what is wrong with a bad one', async () => {
  const handler = await first.signIn('handler');
  for (const path of ['', '/parking', '/parking/diff?to=1.0.0']) await handler.get(`/api/skills${path}`).expect(403);
  await handler.patch('/api/skills/parking', { off: true }).expect(403);
  await handler.post('/api/skills/parking/verdict', { version: '2.0.0', verdict: 'approve' }).expect(403);
  await operator.get('/api/skills/nothing').expect(404);
  await operator.post('/api/skills/parking/rollout', { version: '9.0.0', stage: 5 }).expect(404);
  await operator.post('/api/skills/parking/rollout', { version: '2.0.0', stage: 7 }).expect(400);
  const { body } = await operator.post('/api/skills/parking/rollout', { version: '2.0.0', stage: 100 }).expect(200);
  expect(body).toMatchObject({ stable: '1.0.0', waiting: { version: '2.0.0' } });
  const { files } = (await operator.get('/api/skills/parking/diff?from=1.0.0&to=2.0.0')).body;
  expect(files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines))).toContain('+      "tickets.list"');
});

it('swaps a version in on both servers under traffic, and drops no message', async () => {
  const people = await Promise.all([first, second].map((server) => server.signIn()));
  const answers = [[], []];
  const traffic = people.map(async (person, index) => {
    while (answers[index].at(-1) !== 'South.') answers[index].push((await person.say('parking')).at(-1)?.text);
  });
  await expect.poll(() => answers.every((each) => each.length > 0), patiently).toBe(true);
  await operator.post('/api/skills/parking/verdict', { version: '2.0.0', verdict: 'approve' }).expect(200);
  await Promise.all(traffic);
  for (const each of answers) expect([...new Set(each)]).toEqual(['North.', 'South.']);

  const onFirst = clientOf(first.url, people[1]);
  expect((await onFirst.say('garage')).at(-1)?.text).toBe('South.');
  await operator.post('/api/skills/parking/rollback', { version: '2.0.0' }).expect(200);
  await expect.poll(async () => (await onFirst.say('parking')).at(-1)?.text, patiently).toBe('North.');
});
