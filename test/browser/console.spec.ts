import { text } from 'node:stream/consumers';
import { button, expect, expectAccessible, tell, test } from './fixtures.ts';

test('an operator goes from a skill’s health to a trace, replays it, and finds that in the audit log', async ({
  signIn,
}) => {
  const [employee, page] = [await signIn('employee', 'Tessa Marlow'), await signIn('operator', 'Otto Lindqvist')];
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    return text(await file.createReadStream());
  };
  await page.goto('/console/skills');
  const row = page.getByRole('row', { name: 'list_tickets' });
  await expect(row).toContainText('100%');
  await button(page, 'Trigger accuracy').click();
  await button(page, 'Trigger accuracy').click();
  await expect(page.getByRole('row').nth(1)).toContainText('query_ticket_status');
  await tell(employee, 'Show my tickets');
  expect(await download('Download JSONL')).toContain('You route messages for a help desk.');

  await row.getByRole('link').click();
  await page.getByRole('button', { name: /^Success \d/ }).click();
  await expect(page.getByLabel('Success over time')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'See its traces' }).click();
  await page.getByRole('link', { name: 'Tessa Marlow' }).click();
  await expect(page.getByRole('region', { name: 'What was said' })).toContainText('Show my tickets');
  await expect(page.getByRole('region', { name: 'Why it went there' })).toContainText('It went to');
  await button(page, 'Replay').click();
  await expect(page.getByText('It went the same way.')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Audit log' }).click();
  await page.getByRole('searchbox', { name: 'Search' }).fill('lindqvist 追踪');
  await expect(page.getByRole('group')).toHaveText([/^Replay a trace.*Tessa Marlow/, /^Open a trace.*Tessa Marlow/]);
  await expectAccessible(page);
  expect(await download('Download CSV')).toMatch(/Otto Lindqvist.*Open a trace/);
});
