import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, file, fileFault, log, test } from './fixtures.ts';

const row = (page: Page, key: string) => page.getByRole('main').getByRole('link', { name: key });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const command = (page: Page, key: string, data: object) => page.request.post(`/api/tickets/${key}/actions`, { data });
const report = (page: Page, description: string) =>
  file(page, 'create_incident_ticket', { description, fault_type: 'hardware' });

test('a handler’s whole day, from queue to report', async ({ signIn }) => {
  const [employee, colleague] = [await signIn(), await signIn('employee', 'Omar Haddad')];
  const page = await signIn('handler', 'Dana Whitlock');
  const dialog = page.getByRole('dialog');
  const solvedFigure = page.getByRole('heading', { name: 'Solved', exact: true }).locator('+ p b');
  await page.goto('/reports');
  const solvedBefore = Number(await solvedFigure.textContent());

  await page.getByRole('link', { name: 'Tickets', exact: true }).click();
  await page.getByRole('link', { name: /^Unassigned \d+$/ }).click();
  await page.keyboard.press('/');
  await page.keyboard.type('laminator');
  await expect(page.getByText('No tickets match')).toBeVisible();
  await page.keyboard.press('Escape');
  const key = await report(employee, 'The laminator smokes');
  const duplicate = await report(colleague, 'Smoke from the laminator');
  const other = await report(employee, 'The laminator has no plug');

  await test.step('merges a duplicate and takes the rest', async () => {
    await expect(row(page, other)).toBeVisible();
    for (const press of 'jxjx') await page.keyboard.press(press);
    await expectAccessible(page);
    await page.keyboard.press('m');
    await button(dialog, 'Merge').click();
    await expect(dialog).toBeHidden();
    await expect(row(page, duplicate)).toBeHidden();
    await page.getByRole('checkbox', { name: 'Select all' }).check();
    await page.keyboard.press('i');
    await page.getByRole('link', { name: 'Mine 2' }).click();
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(2);
  });

  await test.step('works one ticket from the keyboard', async () => {
    await row(page, key).click();
    await page.getByText('The chat that raised it').click();
    await expect(page.getByRole('group')).toContainText('The laminator smokes');
    await expect(region(page, 'Similar tickets')).toContainText(other);
    await page.keyboard.press('n');
    await page.keyboard.type('Jammed pouch again');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('textbox', { name: 'Internal note' })).toBeEmpty();
    await page.keyboard.press('Escape');
    await page.keyboard.press('r');
    await page.keyboard.type('Please unplug it');
    await page.keyboard.press('Enter');
    await expect(region(page, 'Deadlines')).toContainText('Answered in time');

    await page.getByRole('button', { name: 'Change priority' }).click();
    await page.getByRole('menuitemradio', { name: 'Urgent' }).click();
    await expect(region(page, 'Deadlines')).toContainText('Target 1 hr');
    await button(page, 'Add follower').click();
    await dialog.getByRole('searchbox').fill('Emma Clarke');
    await expect(dialog.getByRole('radio', { name: 'Emma Clarke' })).toBeChecked();
    await page.keyboard.press('Enter');
    await expect(region(page, 'Followers')).toContainText('Emma Clarke');
    await expect(dialog).toBeHidden();
    await expectAccessible(page);

    await page.keyboard.press('s');
    await dialog.getByRole('textbox').fill('Cleaned the rollers');
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
  });

  await test.step('moves on, and clears the view', async () => {
    await page.keyboard.press('j');
    await expect(page.getByRole('heading', { name: 'has no plug' })).toBeVisible();
    await page.keyboard.press('u');
    await expect(row(page, other)).toBeFocused();
    await page.keyboard.press('s');
    await button(dialog, 'Solve').click();
    await expect(page.getByText('Nothing is assigned to you.')).toBeVisible();
  });

  await test.step('the requesters hear, and one rates the help', async () => {
    await expect(log(colleague)).toContainText(key);
    await log(employee).getByRole('link', { name: 'Rate the help' }).first().click();
    await employee.getByRole('radio', { name: '5 out of 5' }).check();
    await expectAccessible(employee);
    await button(employee, 'Send rating').click();
    await expect(region(employee, 'Rating')).toContainText('Excellent');
    await expect(employee.getByRole('main')).toContainText('Please unplug it');
    await expect(employee.getByRole('main')).not.toContainText('Jammed pouch');
  });

  await page.getByRole('link', { name: 'Reports' }).click();
  await expect(solvedFigure).toHaveText(String(solvedBefore + 2));
  await expectAccessible(page);
});

test('a change that would overwrite another’s is refused, and keeps what was typed', async ({ signIn }) => {
  const [page, rival] = [await signIn('handler'), await signIn('handler', 'Quin Fast')];
  const dialog = page.getByRole('dialog');
  const key = await fileFault(rival);
  await page.goto(`/tickets/${key}`);
  await button(page, 'Mark solved').click();
  await dialog.getByRole('textbox').fill('Replaced the roller');
  await command(rival, key, { action: 'start' });
  await expect(page.getByText('Quin Fast started work.')).toBeAttached();

  await button(dialog, 'Mark solved').click();
  await expect(dialog.getByRole('alert')).toContainText('Quin Fast started work');
  await button(dialog, 'Mark solved').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Replaced the roller' })).toBeVisible();
});

test('a bulk command names each ticket that it could not change', async ({ signIn }) => {
  const [page, rival] = [await signIn('handler'), await signIn('handler', 'Quin Fast')];
  const [free, taken] = [await report(rival, 'The plotter is dry'), await report(rival, 'The plotter is loud')];
  await page.goto('/tickets?q=plotter');
  for (const key of [free, taken]) await page.getByRole('checkbox', { name: key }).check();
  await button(page, 'Solve').click();
  await command(rival, taken, { action: 'start' });
  await button(page.getByRole('dialog'), 'Solve').click();
  await expect(page.getByRole('alert')).toContainText(new RegExp(`1 of 2 updated.*${taken}.*Quin Fast`, 's'));

  await page.keyboard.press('Escape');
  await expect(page.getByRole('checkbox', { name: taken })).toBeChecked();
  await expect(row(page, free)).toBeHidden();
});
