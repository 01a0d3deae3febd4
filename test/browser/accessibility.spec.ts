import { button, expect, expectAccessible, fileFault, requestAccess, tell, test } from './fixtures.ts';

test('the sign-in page has no serious finding', async ({ newWindow }) => {
  const page = await newWindow();
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Emma Clarke' })).toBeVisible();
  await expectAccessible(page);
});

test('the chat has no serious finding, empty or with every kind of card', async ({ signIn }) => {
  const page = await signIn('handler');
  await expect(page.getByRole('list', { name: 'Things to ask' }).getByRole('button').first()).toBeVisible();
  await expectAccessible(page);

  await requestAccess(page);
  const slots = { ticket_id: await fileFault(page) };
  const choices = [
    { skill: 'query_ticket_history', slots },
    { skill: 'query_sla_deadline', slots },
    { skill: 'query_notification_history', slots },
    { skill: 'list_tickets', slots: { scope: 'all' } },
    { skill: 'query_service_status' },
    { skill: 'query_knowledge_base', slots: { query: 'guest Wi-Fi' } },
  ];
  for (const choice of choices) expect(await tell(page, 'Show me', choice)).toMatchObject({ status: 'ok' });
  expect(await tell(page, 'How many tickets came in last month?')).toMatchObject({ view: 'report' });
  await tell(page, 'The VPN will not connect');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
});

test('the desk’s pages and dialogs have no serious finding', async ({ signIn }) => {
  const [employee, page] = [await signIn(), await signIn('operator')];
  const key = await requestAccess(employee);
  await page.request.post(`/api/tickets/${key}/comments`, { data: { text: 'Check with finance', internal: true } });
  const { data } = await tell(page, 'Show me', { skill: 'query_knowledge_base', slots: { query: 'guest Wi-Fi' } });

  const pages = [
    { path: '/tickets', shows: key },
    { path: `/articles/${data.articles[0].slug}`, shows: data.articles[0].title },
    { path: '/approvals', shows: key },
    { path: '/handoffs', shows: 'Nobody is waiting' },
    { path: '/settings/people', shows: 'Emma Clarke' },
    { path: '/tickets/IT-1', shows: 'Nothing here' },
    { path: `/tickets/${key}`, shows: 'Check with finance' },
  ];
  for (const { path, shows } of pages) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(shows);
    await expectAccessible(page);
  }

  await page.getByRole('radio', { name: 'Internal note' }).check();
  await expectAccessible(page);
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Cancel ticket' }).click();
  await expectAccessible(page);

  await page.goto('/tickets?view=waiting&priority=normal');
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await expectAccessible(page);
});
