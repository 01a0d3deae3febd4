import { button, expect, expectAccessible, test } from './fixtures.ts';

test('an operator sets up a site, a team and a target', async ({ signIn }) => {
  const page = await signIn('operator', 'Sita Rao');
  const dialog = page.getByRole('dialog');
  const settings = async () => (await page.request.get('/api/settings')).json();
  async function save() {
    await button(dialog, 'Save').click();
    await expect(dialog).toBeHidden();
  }

  await page.goto('/settings/sites');
  await button(page, 'Add site').click();
  await dialog.getByLabel('Name').fill('Pune');
  await dialog.getByLabel('Time zone').fill('Asia/Kolkata');
  await dialog.getByLabel('Sat').check();
  await dialog.getByLabel('Until').last().fill('00:00');
  await dialog.getByLabel('Holidays').fill('2027-01-26\n15 August');
  await button(dialog, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText('is not a date');
  await expectAccessible(page);
  await dialog.getByLabel('Holidays').fill('2027-01-26，2027-08-15');
  await save();
  const site = (await settings()).sites.at(-1);
  expect(site).toMatchObject({ workdays: [1, 2, 3, 4, 5, 6], holidays: ['2027-01-26', '2027-08-15'] });
  expect(site.hours.at(-1).to).toBe(1440);

  await page.getByRole('link', { name: 'People' }).click();
  await page.getByRole('main').getByRole('button', { name: 'Sita Rao' }).click();
  await dialog.getByLabel('Site').selectOption('Pune');
  await save();
  expect((await (await page.request.get('/api/session')).json()).timeZone).toBe('Asia/Kolkata');

  await page.getByRole('link', { name: 'Teams' }).click();
  await button(page, 'Add team').click();
  await dialog.getByLabel('Name', { exact: true }).fill('Print / Scan');
  await dialog.getByLabel('Other categories').fill('toner, paper');
  await expectAccessible(page);
  await save();
  await expect(page.getByRole('listitem').filter({ hasText: 'Print / Scan' })).toContainText('Toner');
  await button(page, 'Remove Print / Scan').click();
  await button(dialog, 'Remove').click();
  await expect(page.getByText('Print / Scan')).toHaveCount(0);

  await page.getByRole('link', { name: 'Targets' }).click();
  await page.getByRole('spinbutton', { name: 'Low: Respond within' }).fill('7.5');
  await button(page, 'Save').click();
  await expect.poll(async () => (await settings()).targets.low.response).toBe(450);
  await expectAccessible(page);
});
