import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { startWebhookServer } from '../support/receivers.ts';
import { button, expect, expectAccessible, fileFault, test } from './fixtures.ts';

test('a handler filters a report, keeps it in the address, and downloads the same figures', async ({ signIn }) => {
  const page = await signIn('handler');
  await page.goto('/reports');
  await expect(page.getByRole('application', { name: /^Backlog/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Period' }).selectOption('Last 90 days');
  await page.getByRole('combobox', { name: 'Category' }).selectOption('Network');
  await expect(page).toHaveURL(/period=90-days&category=network/);
  await page.reload();
  await expect(page.getByRole('rowheader')).toHaveText(['Network']);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download CSV' }).click(),
  ]);
  const [total] = parse<{ raised: string }>(await readFile(await download.path()), { bom: true, columns: true });
  await expect(page.getByRole('region', { name: 'Raised' }).locator('b').first()).toHaveText(String(total?.raised));

  await page.getByRole('combobox', { name: 'Period' }).selectOption('Choose the days');
  await page.getByLabel('First day').fill('2020-01-06');
  await page.getByLabel('Last day').fill('2020-01-08');
  await page.getByRole('radio', { name: 'Day' }).click();
  await expect(page.getByRole('rowheader')).toHaveText(['6 Jan 2020', '7 Jan 2020', '8 Jan 2020']);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
});

test('an operator adds a webhook, sees what it refused, and sends that again', async ({ signIn }) => {
  const receiver = await startWebhookServer();
  const page = await signIn('operator');
  await page.goto('/settings/notifications');
  await button(page, 'Add webhook').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Warehouse');
  await dialog.getByLabel('Format').selectOption('Signed JSON');
  await dialog.getByLabel('Address').fill(receiver.url);
  await expectAccessible(page);
  await button(dialog, 'Add webhook').click();
  await expect(dialog.getByLabel('Signing secret')).toHaveValue(/^whsec_/);
  await button(dialog, 'Done').click();

  receiver.answer = (response) => response.writeHead(403).end();
  const key = await fileFault(page);
  const stuck = page.getByRole('region', { name: 'Not delivered' });
  await expect(stuck).toContainText('Refused · HTTP 403');
  await expectAccessible(page);

  receiver.answer = (response) => response.end();
  await button(stuck, 'Try again now').click();
  await expect(stuck).toContainText('Nothing is waiting');
  expect(receiver.requests.map(({ body }) => JSON.parse(body).data.ticket.key)).toEqual([key, key]);

  await button(page, 'Remove Warehouse').click();
  await button(dialog, 'Remove').click();
  await expect(page.getByRole('main')).toContainText('No webhooks yet.');
  receiver.stop();
});
