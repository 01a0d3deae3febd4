import type { Locator } from '@playwright/test';
import { button, composer, expect, fileFault, log, proposeFault, test } from './fixtures.ts';

/** Types 打印机 through a pinyin keyboard, with the Enter that ends it in Chromium's order and then in Safari's. */
async function composeWithEnter(field: Locator) {
  const form = field.locator('xpath=ancestor::form');
  await form.evaluate((element) => element.addEventListener('submit', () => element.setAttribute('data-sent', '')));
  const keyboard = await field.page().context().newCDPSession(field.page());
  const enter = { type: 'keyDown', key: 'Enter', code: 'Enter', text: '\r' } as const;

  await field.fill('');
  await keyboard.send('Input.imeSetComposition', { text: 'dayinji', selectionStart: 7, selectionEnd: 7 });
  await keyboard.send('Input.dispatchKeyEvent', { ...enter, windowsVirtualKeyCode: 13 });
  await keyboard.send('Input.insertText', { text: '打印机' });
  await keyboard.send('Input.dispatchKeyEvent', { ...enter, windowsVirtualKeyCode: 229 });

  await expect(field).toHaveValue('打印机');
  await expect(form).not.toHaveAttribute('data-sent');
}

test('Enter does not send a message while composing', async ({ signIn }) => {
  const page = await signIn();
  await composeWithEnter(composer(page));
  await composer(page).press('Shift+Enter');
  await composer(page).pressSequentially('卡纸了');
  await composer(page).press('Enter');
  await expect(log(page).getByText('打印机 卡纸了').first()).toHaveJSProperty('innerText', '打印机\n卡纸了');
  await expect(composer(page)).toBeEmpty();
});

test('Enter does not confirm from any field while composing', async ({ signIn }) => {
  const page = await signIn();
  await proposeFault(page);
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('textbox')).toHaveCount(3);
  for (const field of await dialog.getByRole('textbox').all()) await composeWithEnter(field);

  await dialog.getByLabel('For', { exact: true }).fill('Nora Quinn');
  await dialog.getByLabel('Title').press('Enter');
  await expect(log(page).getByRole('link', { name: /IT-\d+.*打印机/ })).toBeVisible();
});

test('Enter does not send a ticket’s dialog while composing', async ({ signIn }) => {
  const page = await signIn();
  await page.goto(`/tickets/${await fileFault(page)}`);
  await button(page, 'Mark solved').click();
  const field = page.getByRole('dialog').getByRole('textbox');
  await composeWithEnter(field);
  await field.press('Enter');
  await expect(button(page, 'Reopen')).toBeVisible();
});
