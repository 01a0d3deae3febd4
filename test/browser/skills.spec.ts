import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startDesk } from './desk.ts';
import { button, expect, expectAccessible, test } from './fixtures.ts';

// With no trigger and no examples, it needs no router to be trained.
const card = (version, tools, says) => `name: parking
version: ${version}
title: { en: Find parking, zh: 查找车位 }
description: Tells where to park.
owner: facilities@example.com
danger_level: low
permissions: { tools: [${tools}] }
steps: [{ id: look, call: services.find }]
output: { reply: { en: ${says}, zh: ${says} } }
`;

test('an operator approves a saved card, rolls it back, stages it and switches it off', async ({ newWindow }, info) => {
  const skillsDir = info.outputPath('pack');
  const save = (text) => writeFileSync(join(skillsDir, 'parking', 'skill.yaml'), text);
  mkdirSync(join(skillsDir, 'parking'), { recursive: true });
  save(card('1.0.0', 'services.find', 'North gate'));
  const { address, stop } = await startDesk({ demo: true, skillsDir });
  try {
    const page = await newWindow();
    const post = async (path, data) => (await page.request.post(`${address}${path}`, { data })).json();
    async function answer() {
      const message = { id: randomUUID(), text: 'Parking', choice: { skill: 'parking' } };
      return (await post('/api/chat/messages', message)).events.at(-1).text;
    }
    await post('/api/demo/sign-in', { email: 'olive@example.com', name: 'Olive Park', role: 'operator' });
    await page.goto(`${address}/console/skills`);
    const row = page.getByRole('row', { name: 'Find parking' });
    await expect(row).toContainText('1.0.0 · facilities@example.com');

    save(card('1.1.0', 'services.find, tickets.shred', 'South gate'));
    await expect(page.getByRole('region', { name: 'Problems in files' })).toContainText('skill.yaml:7');
    save(card('1.1.0', 'services.find, tickets.list', 'South gate'));
    await expect(row).toContainText('Needs approval');
    expect(await answer()).toBe('North gate');

    await row.getByRole('link').click();
    const waiting = page.getByRole('region', { name: 'Version 1.1.0 needs your approval' });
    await expect(waiting).toContainText('Uses the tool tickets.list, which only reads.');
    await expect(waiting).toContainText('+version: 1.1.0');
    await expectAccessible(page);
    await button(waiting, 'Approve').click();
    await expect(page.getByText('Everyone gets 1.1.0.')).toBeVisible();
    await expect.poll(answer).toBe('South gate');

    await button(page, 'Roll back to 1.0.0').click();
    await expect.poll(answer).toBe('North gate');
    await button(page, 'Try in shadow').click();
    await button(waiting, 'Approve').click();
    await button(page, '50%').click();
    await expect(page.getByText('1.1.0 serves 50% of people.')).toBeVisible();

    await button(page, 'Switch off').click();
    await expect.poll(answer).toContain('switched off');
  } finally {
    await stop();
  }
});
