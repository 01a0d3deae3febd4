import { gzipSync } from 'node:zlib';
import { button, composer, expect, fileFault, log, proposeFault, requestAccess, say, tell, test } from './fixtures.ts';

test('a dialog survives a reload, and closes in every tab', async ({ signIn }) => {
  const first = await signIn();
  const second = await first.context().newPage();
  await second.goto('/');
  await proposeFault(first);
  await expect(second.getByRole('dialog')).toBeVisible();

  await second.reload();
  await button(second.getByRole('dialog'), 'File ticket').click();
  for (const tab of [first, second]) {
    await expect(tab.getByRole('dialog')).toBeHidden();
    await expect(log(tab).getByText('Confirmed')).toBeVisible();
    await expect(log(tab).getByText(/I filed IT-\d+/)).toHaveCount(1);
  }
  await expect(composer(second)).toBeFocused();
});

test('a dialog stays open with its edits when saving fails, and closes when it expires', async ({ signIn }) => {
  const page = await signIn();
  await proposeFault(page);
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title').fill('Labels jam');
  await page.reload();
  await expect(dialog).toBeVisible();
  await page.context().setOffline(true);
  await expect(page.getByText('Connection lost')).toBeVisible();
  await button(dialog, 'File ticket').click();
  await expect(dialog.getByRole('alert')).toContainText('could not be reached');
  await expect(dialog.getByLabel('Title')).toHaveValue('Labels jam');

  await page.clock.setFixedTime(Date.now() + 48 * 3_600_000);
  await expect(dialog).toBeHidden();
  await expect(log(page)).toContainText('Expired');
});

test('after going offline, missed news appears once and in order, and a failed message is retried', async ({
  signIn,
}) => {
  const [page, handler] = [await signIn(), await signIn('handler', 'Hal Osei')];
  const key = await requestAccess(page);
  await expect(log(page)).toContainText(key);

  await page.context().setOffline(true);
  await expect(page.getByText('Connection lost')).toBeVisible();
  await say(page, 'show my tickets');
  await expect(log(page).getByRole('alert')).toHaveText('Not sent');

  await handler.goto('/approvals');
  await button(handler.getByRole('article').filter({ hasText: key }), 'Approve').click();
  await expect(handler.getByText(`${key} is approved.`)).toBeVisible();
  await handler.request.post(`/api/tickets/${key}/comments`, { data: { text: 'The licence is on its way' } });

  await page.context().setOffline(false);
  const news = log(page).getByText(/Hal Osei approved|The licence is on its way/);
  await expect(news).toHaveText([/approved/, /licence/]);

  await page.reload();
  await button(page, 'Try again').click();
  await expect(log(page).getByRole('alert')).toBeHidden();
  await expect(log(page).getByRole('listitem')).toContainText(key);
  await expect(log(page).getByText('show my tickets', { exact: true })).toHaveCount(1);
});

test('a draft survives a reload, and an over-long message is kept', async ({ signIn }) => {
  const page = await signIn();
  const long = 'word '.repeat(4_001);
  await say(page, long);
  await expect(page.getByRole('alert')).toContainText('the limit is 20,000');
  await page.reload();
  await expect(composer(page)).toHaveValue(long);
  await expect(log(page)).toBeEmpty();
});

test('a question’s buttons answer it, and then go', async ({ signIn }) => {
  const page = await signIn();
  await tell(page, 'Request equipment', { skill: 'create_asset_ticket', slots: { reason: 'For a new project' } });
  const monitor = log(page).getByRole('button', { name: /monitor/i });
  await monitor.click();
  await expect(page.getByRole('dialog').getByRole('combobox').first()).toHaveValue('monitor');
  await expect(monitor).toBeHidden();
});

test('the view follows new text until the reader scrolls up, and older pages keep their place', async ({ signIn }) => {
  const page = await signIn();
  await tell(page, 'good morning');
  while ((await tell(page, 'thanks')).seq < 130);
  await page.reload();
  await tell(page, 'thank you');
  await expect(log(page).getByText('thank you', { exact: true })).toBeInViewport();

  const older = button(page, 'Show earlier messages');
  await older.scrollIntoViewIfNeeded();
  await expect(button(page, 'Go to the latest')).toBeVisible();
  await tell(page, 'many thanks');
  const newest = log(page).getByText('many thanks', { exact: true });
  await expect(newest).toBeAttached();
  await expect(older).toBeInViewport();

  const first = log(page).getByText('good morning', { exact: true });
  await expect(first).not.toBeAttached();
  await older.click();
  await expect(first).toBeAttached();
  await expect(first).not.toBeInViewport();
  await button(page, 'Go to the latest').click();
  await expect(newest).toBeInViewport();
});

test('on a small phone, a tall dialog shows its beginning and its button', async ({ signIn }) => {
  const page = await signIn();
  await page.setViewportSize({ width: 360, height: 560 });
  await proposeFault(page);
  const dialog = page.getByRole('dialog');
  await expect(button(dialog, 'File ticket')).toBeInViewport({ ratio: 1 });
  await expect(dialog.getByRole('heading')).toBeInViewport({ ratio: 1 });
});

test('language and theme are remembered', async ({ signIn }) => {
  const page = await signIn();
  await fileFault(page);
  await page.getByRole('button', { name: 'Account and settings' }).click();
  await page.getByRole('menuitemradio', { name: 'Dark' }).click();
  await page.getByRole('button', { name: 'Account and settings' }).click();
  await page.getByRole('menuitemradio', { name: '中文' }).click();
  await expect(page.getByRole('link', { name: '工单', exact: true })).toBeVisible();

  await page.reload();
  await expect(page.getByRole('complementary', { name: '我的未结工单' })).toContainText('新建');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('the chat page loads under 200 kB of gzipped script', async ({ signIn }) => {
  const page = await signIn();
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  let bytes = 0;
  for (const script of loaded.filter((address) => address.endsWith('.js'))) {
    bytes += gzipSync(await (await page.request.get(script)).body()).length;
  }
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(200_000);
});
