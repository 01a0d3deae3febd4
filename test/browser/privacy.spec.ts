import { button, expect, expectAccessible, test } from './fixtures.ts';

test('someone downloads their data, and an operator erases them and shortens a period', async ({ signIn }) => {
  const employee = await signIn('employee', 'Lena Leaver');
  const { person } = await (await employee.request.get('/api/session')).json();
  await employee.goto('/account');
  const download = employee.waitForEvent('download');
  await employee.getByRole('link', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toMatch(/^deskhand-.*\.zip$/);

  const page = await signIn('operator', 'Otto Keeper');
  const dialog = page.getByRole('dialog');
  await page.goto('/settings/people');
  await page.getByRole('searchbox').fill('Lena Leaver');
  await page.getByRole('main').getByRole('button', { name: 'Lena Leaver' }).click();
  await button(dialog, 'Erase their data').click();
  await dialog.getByLabel('Type their address').fill('someone@example.com');
  await button(dialog, 'Erase for good').click();
  await expect(dialog.getByRole('alert')).toContainText('nothing was erased');
  await dialog.getByLabel('Type their address').fill(person.email);
  await button(dialog, 'Erase for good').click();
  await expect(page.getByText('Nobody matches')).toBeVisible();
  expect((await employee.request.get('/api/tickets')).status()).toBe(401);

  await page.getByRole('link', { name: 'Privacy' }).click();
  await expect(page.getByText('Erasure by Otto Keeper')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Traces').selectOption('14 days');
  await button(page, 'Save').click();
  await expect(dialog).toContainText('Traces older than 14 days');
  await button(dialog, 'Save and delete').click();
  await expect(dialog).toBeHidden();
  expect((await (await page.request.get('/api/privacy')).json()).retention.traces).toBe(14);
});
