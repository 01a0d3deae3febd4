import { button, expect, log, say, test } from './fixtures.ts';

test('a thumb outlasts a reload, and a second press takes it back', async ({ signIn }) => {
  const page = await signIn();
  await say(page, 'what is the capital of Peru');
  const thumb = button(log(page), 'Not what I needed');
  await thumb.click();
  await expect(log(page).getByText('This helps the desk improve')).toBeVisible();

  await page.reload();
  await expect(thumb).toHaveAttribute('aria-pressed', 'true');
  await thumb.click();
  await expect(thumb).toHaveAttribute('aria-pressed', 'false');
});
