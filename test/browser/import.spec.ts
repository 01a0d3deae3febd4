import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, test } from './fixtures.ts';

const choose = (page: Page, name: string, buffer: Buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer });
const select = (page: Page, name: string) => page.getByRole('combobox', { name });

test('an operator settles what is unclear in a file, imports it, and finds a ticket by its old key', async ({
  signIn,
}) => {
  const page = await signIn('operator');
  await page.goto('/settings/import');
  await page.getByRole('radio', { name: 'Tickets' }).click();
  const rows = ['Ref;Subject;State;Opened', 'OLD-1;Plotter streaks;Parked;01/02/2026', 'OLD-2;;Done;02/02/2026'];
  const file = Buffer.from(rows.join('\r\n'));
  await choose(page, 'old.csv', file);

  await expect(page.getByRole('alert')).toContainText('"01/02/2026" can be read in more than one way');
  await select(page, 'Order in 01/02/2026').selectOption('Day, month, year');
  await select(page, 'Read Ref as').selectOption('Old key');
  await select(page, 'Status: Parked').selectOption('Waiting');
  await expect(page.getByRole('row').last()).toContainText(/OLD-1.*waiting.*1 Feb 2026/);
  await expect(page.getByRole('region', { name: 'Rows left out' })).toHaveText('Row 3It has no title.');
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);

  await button(page, 'Import 1 ticket').click();
  await expect(page.getByRole('heading', { name: 'Imported' })).toBeVisible();
  await page.goto('/tickets/OLD-1');
  await expect(page.getByRole('heading', { name: 'Plotter streaks' })).toBeVisible();
});

test('people come in with their roles only when that is ticked, once, and go out again', async ({ signIn }) => {
  const page = await signIn('operator');
  await page.goto('/settings/import');
  const file = await readFile(join(import.meta.dirname, '../desk/moving/fixtures/people.csv'));
  await choose(page, 'people.csv', Buffer.from(`\uFEFF${file}`, 'utf16le'));
  await expect(page.getByRole('alert')).toContainText('not UTF-8');
  await select(page, 'Encoding').selectOption('utf-16le');

  await expect(page.getByText(/^Not given the role.*noor/)).toBeVisible();
  await page.getByLabel('Grant the roles').check();
  await expect(page.getByText(/^Given a role.*noor.*joerg/)).toBeVisible();
  await button(page, 'Import 3 people').click();
  await expect(page.getByRole('heading', { name: 'Imported' })).toBeVisible();
  await choose(page, 'people.csv', file);
  await expect(page.getByText('There is nothing new to import.')).toBeVisible();

  const exporting = page.getByRole('region', { name: 'Export' });
  const [download] = await Promise.all([page.waitForEvent('download'), exporting.getByText('People').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain(
    'Noor Haddad,noor.haddad@example.com,handler,Network',
  );
});
