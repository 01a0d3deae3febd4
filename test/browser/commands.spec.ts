import { button, composer, expect, expectAccessible, log, test } from './fixtures.ts';

test('a slash opens the menu, which the keyboard searches, completes and starts', async ({ signIn }) => {
  const page = await signIn();
  const options = page.getByRole('option');
  await composer(page).pressSequentially('/query_ticket');
  await expect(options).toHaveCount(2);
  await expectAccessible(page);
  await composer(page).press('ArrowDown');
  await composer(page).press('Tab');
  await expect(composer(page)).toHaveValue('/query_ticket_status ');
  await expect(options).toHaveCount(0);

  await composer(page).fill('/var/log');
  await expect(options).toHaveCount(0);

  // The Enter that ends a composition belongs to the input method.
  await composer(page).fill('、撤销');
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await expect(options).toHaveText([/cancel_ticket/]);
  await composer(page).press('Enter');
  await expect(log(page).getByText('Cancel a ticket').first()).toBeVisible();
  await expect(composer(page)).toBeEmpty();
});

test('the button opens the menu, and keeps what was being written', async ({ signIn }) => {
  const page = await signIn();
  await composer(page).fill('half a thought');
  await button(page, 'Everything I can do').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('listbox')).toBeHidden();

  await button(page, 'Everything I can do').click();
  await expect(page.getByRole('option', { name: /notify_requester/ })).toHaveCount(0);
  await page.getByRole('option', { name: /create_asset_ticket/ }).click();
  await expect(log(page).getByRole('button', { name: 'Laptop' })).toBeVisible();
  await expect(composer(page)).toHaveValue('half a thought');
});
