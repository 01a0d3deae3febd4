import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { startDesk } from './desk.ts';
import { button, expect, expectAccessible, log, say, test } from './fixtures.ts';

const failures = [
  'I need a parking permit',
  'can I get a parking space at the office',
  'how do I apply for a parking permit',
  'parking permit for my new car please',
  'my parking permit expired, I need a new one',
  'request a parking spot in the staff car park',
  'please arrange a parking permit for next month',
  'who hands out the parking permits',
];
const unseen = 'could you sort me out with a parking permit';

const design = {
  name: 'order_parking_permit',
  title: { en: 'Order a parking permit', zh: '申请停车证' },
  description: 'Ask for a parking permit or a space in the staff car park.',
  prompt: 'For parking at the office. Door badges are an access request.',
  keywords: ['parking permit', '停车证'],
  details: [
    {
      name: 'reference',
      label: { en: 'Number plate', zh: '车牌号' },
      ask: { en: 'What is the number plate?', zh: '车牌号是多少？' },
      choices: [],
    },
  ],
  kind: 'request',
  suggest_article: false,
  team: '',
  examples: {
    en: ['a bay in the garage for my car', 'renew my parking pass'],
    zh: ['我想办停车证', '公司车位怎么申请'],
  },
};

/** It designs the parking skill, and has nothing useful to say about anything else. */
async function startModel() {
  const server = createServer(async (request, response) => {
    const asked = JSON.stringify(await json(request));
    const content = JSON.stringify(asked.includes('You design one skill') && asked.includes('parking') ? design : {});
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ choices: [{ index: 0, message: { role: 'assistant', content } }] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const settings = { OPENAI_MODEL: 'scripted', OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1` };
  return { settings, stop: () => server.close().closeAllConnections() };
}

for (const hasModel of [false, true]) {
  test(`a request that failed works after one review, ${hasModel ? 'with' : 'without'} a language model`, async ({
    newWindow,
  }) => {
    test.slow();
    const model = hasModel ? await startModel() : undefined;
    const { address, stop } = await startDesk({ demo: true, settings: model?.settings });
    const post = async (page, path, data) => (await page.request.post(`${address}${path}`, { data })).json();
    const signIn = (page, role) => post(page, '/api/demo/sign-in', { email: `${randomUUID()}@example.com`, role });
    const patiently = { timeout: 60_000 };
    try {
      const [employee, page] = [await newWindow(), await newWindow()];
      for (const text of failures) {
        await signIn(employee, 'employee');
        await post(employee, '/api/chat/messages', { id: 'asks', text });
        await post(employee, '/api/chat/messages', { id: 'complains', text: "that's not what I asked" });
      }

      await signIn(page, 'operator');
      await page.goto(`${address}/console/drafts`);
      await button(page, 'Run now').click();
      await page.getByRole('link', { name: /parking permit/i }).click(patiently);
      await expect(page.getByText(hasModel ? 'Drafted by the language model' : 'Drafted by rules')).toBeVisible();
      await expect(page.getByRole('region', { name: 'What people asked' })).toContainText(failures[0]);
      await expect(page.getByText('Uses the tool tickets.create, which makes changes.')).toBeVisible();

      const editor = page.getByRole('textbox', { name: 'skill.yaml' });
      const card = await editor.inputValue();
      await editor.fill(card.replace('call: tickets.create', 'call: tickets.shred'));
      const line = card.split('\n').findIndex((each) => each.includes('call: tickets.create')) + 1;
      await expect(page.getByRole('list', { name: 'Problems and advice' })).toContainText(`skill.yaml:${line}`);
      await expect(button(page, 'Approve…')).toBeDisabled();
      await editor.fill(card.replace('Any news will appear here.', 'Collect it at reception.'));

      const evaluation = page.getByRole('region', { name: 'Evaluation' });
      await expect(evaluation).toContainText('You have edited the draft since', patiently);
      await button(evaluation, 'Run again').click();
      await expect(evaluation).toContainText('It passes the gate.', patiently);

      const chat = page.getByRole('region', { name: 'Test chat' });
      const tryOut = (text) =>
        chat
          .getByRole('textbox')
          .fill(text)
          .then(() => page.keyboard.press('Enter'));
      await tryOut('a parking permit for Monday please');
      if (hasModel)
        await expect(chat)
          .toContainText('What is the number plate?', patiently)
          .then(() => tryOut('AB12 CDE'));
      await button(chat, 'Send request').click();
      await expect(chat).toContainText('Collect it at reception.');
      await expect(chat).toContainText('tickets.create changed nothing');
      if (!hasModel) await expectAccessible(page);

      await button(page, 'Approve…').click();
      await button(page.getByRole('dialog'), 'Save and approve').click();
      await expect(page.getByText('Version 1.0.0 went to everyone')).toBeVisible(patiently);

      await signIn(employee, 'employee');
      await employee.goto(address);
      await say(employee, unseen);
      if (hasModel)
        await expect(log(employee))
          .toContainText('number plate')
          .then(() => say(employee, 'XY34 ZZZ'));
      await button(employee, 'Send request').click();
      await expect(log(employee)).toContainText('Collect it at reception.');
      const { tickets } = await (await page.request.get(`${address}/api/tickets?scope=all&q=parking`)).json();
      expect(tickets.map(({ title }) => title)).toEqual(['sort me out with a parking permit']);
      if (!hasModel) await writesAndLabels(page, address);
    } finally {
      await stop();
      model?.stop();
    }
  });
}

/** The rest of an operator's morning, on the sample company's archive. */
async function writesAndLabels(page, address) {
  await page.goto(`${address}/console/drafts`);
  await page
    .getByRole('link', { name: /Article/ })
    .filter({ hasText: 'PDF' })
    .first()
    .click();
  await expect(page.getByText('is only an outline').first()).toBeVisible();
  await page.getByRole('textbox', { name: 'en.md' }).fill('# Sign a PDF\n\nOpen it, and choose **Sign**.');
  await button(page, 'Approve…').click();
  await button(page.getByRole('dialog'), 'Save and approve').click();
  await page.getByRole('link', { name: 'Open the article' }).click();
  await expect(page.getByRole('heading', { name: 'Sign a PDF' })).toBeVisible();

  await page.goto(`${address}/console/drafts`);
  await page.getByRole('link', { name: /More examples/ }).click();
  await button(page, 'Reject').click();
  await page.getByRole('textbox', { name: 'Reason' }).fill('Too whimsical');
  await button(page.getByRole('dialog'), 'Reject').click();
  await expect(page.getByRole('status').filter({ hasText: 'Rejected by' })).toContainText('Too whimsical');

  await page.goto(`${address}/console/drafts?view=archive`);
  await page.getByRole('combobox', { name: 'Tag' }).selectOption('no_skill');
  await button(page.getByRole('listitem').filter({ hasText: 'who won the snooker' }), 'Add as case').click();
  await expect(button(page, 'Is a case').first()).toBeVisible();
  await page.getByRole('radio', { name: 'Cases' }).click();
  await expect(page.getByRole('region', { name: 'Labelled cases' })).toContainText('who won the snooker');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Export skills and cases').click(),
  ]);
  expect(await download.failure()).toBeNull();
}
