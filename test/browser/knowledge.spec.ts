import { button, expect, expectAccessible, file, log, test } from './fixtures.ts';

test('a handler writes an article, loses no edit to a colleague, and an employee finds it', async ({ signIn }) => {
  const [marcus, priya, emma] = [await signIn('handler'), await signIn('handler', 'Priya Nair'), await signIn()];
  const text = (page) => page.getByRole('textbox', { name: 'Text' });

  await marcus.goto('/articles/new');
  await marcus.getByLabel('Title').fill('Plotter ink');
  await text(marcus).fill('## Refill');
  await text(marcus).press('Enter');
  await text(marcus).pressSequentially('Lift the lid.');
  await marcus.reload();
  await expect(marcus.getByRole('region', { name: 'Preview' }).getByRole('heading', { name: 'Refill' })).toBeVisible();
  await expectAccessible(marcus);
  await button(marcus, 'Save').click();
  await marcus.getByRole('link', { name: 'Edit' }).click();
  await text(marcus).fill('Ask Facilities.');

  await priya.goto('/articles/plotter-ink/edit');
  await text(priya).fill('Shake the cartridge.');
  await button(priya, 'Save').click();
  await expect(priya).toHaveURL(/plotter-ink$/);

  await button(marcus, 'Save').click();
  await expect(marcus.getByRole('alert')).toContainText('Priya Nair changed this article');
  await expect(marcus.getByRole('region', { name: 'The version that is saved now' })).toContainText('Shake');
  await button(marcus, 'Replace it with mine').click();
  await expect(marcus).toHaveURL(/plotter-ink$/);

  await emma.goto('/articles');
  await emma.getByRole('searchbox').fill('plotter');
  await expect(emma.getByRole('main').getByRole('listitem')).toHaveText([/Ask Facilities/]);
  await expectAccessible(emma);
  await emma.getByRole('link', { name: 'Plotter ink' }).click();
  await button(emma, 'Yes').click();
  await expect(button(emma, 'Yes')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(emma);

  await marcus.reload();
  await expect(marcus.getByRole('img', { name: 'Helped 1, did not help 0' })).toBeVisible();
  await button(marcus, 'Delete').click();
  await button(marcus.getByRole('dialog'), 'Delete').click();
  await marcus.getByRole('searchbox').fill('plotter');
  await expect(marcus.getByText('No article fits that')).toBeVisible();
});

test('an import says which rows it left out', async ({ signIn }) => {
  const page = await signIn('handler');
  await page.goto('/articles');
  await button(page, 'Import').click();
  const buffer = Buffer.from('title,body\nLockers,Ask at reception.\nBikes,\n');
  await page.getByRole('dialog').locator('[accept]').setInputFiles({ name: 'faq.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('dialog')).toContainText(/1 added.*faq\.csv · row 3It has no text/);
  await expectAccessible(page);
});

test('similar incidents become an outage, which is followed and resolved', async ({ signIn }) => {
  test.slow();
  const [marcus, emma] = [await signIn('handler'), await signIn()];
  let key = '';
  for (const description of ['The intranet is blank', '内网打不开', 'Error 502 on the staff portal']) {
    key = await file(await signIn(), 'create_incident_ticket', { description, fault_type: 'software' });
  }

  await marcus.goto('/outages');
  const banner = marcus.getByRole('region', { name: /similar incidents/ }).filter({ hasText: key });
  await expect(banner).toBeVisible({ timeout: 60_000 });
  await expectAccessible(marcus);
  await button(banner, 'Post an outage').click();
  const dialog = marcus.getByRole('dialog');
  await expect(dialog.getByRole('checkbox', { name: 'Intranet' })).toBeChecked();
  await dialog.getByLabel('Title', { exact: true }).fill('Intranet is down');
  await dialog.getByLabel('Message', { exact: true }).fill('We are on it.');
  await expectAccessible(marcus);
  await button(dialog, 'Post').click();
  await expect(dialog).toBeHidden();

  const card = (page) => page.getByRole('article', { name: 'Intranet is down' });
  await emma.goto('/outages');
  await button(card(emma), 'Follow').click();
  await expect(button(card(emma), 'Stop following')).toBeVisible();
  await expect(emma.getByRole('main')).not.toContainText(key);
  await expectAccessible(emma);

  await button(card(marcus), 'Resolve').click();
  await dialog.getByLabel('Message', { exact: true }).fill('The proxy was restarted.');
  await button(dialog, 'Resolve').click();
  await emma.goto('/');
  await expect(log(emma)).toContainText('The proxy was restarted.');
  await expect.poll(async () => (await (await marcus.request.get(`/api/tickets/${key}`)).json()).status).toBe('solved');
});
