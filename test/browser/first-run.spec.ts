import { readFile } from 'node:fs/promises';
import { startDesk } from './desk.ts';
import { button, composer, expect, expectAccessible, test } from './fixtures.ts';

test('the first operator sets up an empty desk and invites a colleague', async ({ newWindow }) => {
  const { address: firstLink, stop } = await startDesk({ demo: false });
  try {
    const operator = await newWindow();
    await operator.goto(firstLink);
    await operator.getByLabel('Name').fill('Ada Byrne');
    await operator.getByLabel('Email').fill('ada@example.com');
    await operator.getByLabel('Password').fill('a long enough phrase');
    await expectAccessible(operator);
    await button(operator, 'Create account').click();

    await button(operator, 'Skip').first().click();
    await expect(operator.getByRole('heading', { name: '1 of 7 steps' })).toBeVisible();
    await operator.getByRole('link', { name: 'Open people' }).click();
    await button(operator, 'Invite').click();
    const dialog = operator.getByRole('dialog');
    await dialog.getByLabel('Email addresses').fill('李明 <ming@example.com>');
    await expect(dialog.getByText('1 person to add')).toBeVisible();
    await button(dialog, 'Create links').click();
    const link = await dialog.getByLabel('Link', { exact: true }).inputValue();
    const download = operator.waitForEvent('download');
    await button(dialog, 'Download as CSV').click();
    expect(await readFile(await (await download).path(), 'utf8')).toContain(`李明,ming@example.com,${link}`);
    await button(dialog, 'Copy').click();
    await expect(button(dialog, 'Copied')).toBeVisible();
    await operator.keyboard.press('Escape');
    await expect(button(operator, 'Invite')).toBeFocused();

    const colleague = await newWindow({ locale: 'zh-CN' });
    await colleague.goto(link);
    await colleague.getByLabel('密码').fill('another long phrase');
    await button(colleague, '创建账号').click();
    await expect(colleague.getByRole('heading', { name: '你好，李明' })).toBeVisible();
    await expect(colleague.getByRole('link', { name: '审批' })).toBeHidden();

    await operator.getByRole('button', { name: '李明' }).click();
    await dialog.getByLabel('Role').selectOption('handler');
    await button(dialog, 'Save').click();
    await expect(colleague.getByRole('link', { name: '审批' })).toBeVisible();

    await operator.getByRole('button', { name: '李明' }).click();
    await button(dialog, 'Remove from the desk').click();
    await button(operator.getByRole('dialog', { name: 'Remove 李明' }), 'Remove from the desk').click();
    await expect(colleague.getByRole('heading', { name: '登录 Deskhand' })).toBeVisible();

    await operator.getByRole('button', { name: 'Account and settings' }).click();
    await operator.getByRole('menuitem', { name: 'Account and API tokens' }).click();
    await button(operator, 'Change password').click();
    await dialog.getByLabel('Current password').fill('a long enough phrase');
    await dialog.getByLabel('New password').fill('a newer long phrase');
    await button(dialog, 'Change password').click();
    await expect(dialog).toBeHidden();

    await operator.getByRole('button', { name: 'Account and settings' }).click();
    await operator.getByRole('menuitem', { name: 'Sign out' }).click();
    await operator.getByLabel('Email').fill('ada@example.com');
    await operator.getByLabel('Password').fill('a long enough phrase');
    await button(operator, 'Sign in').click();
    await expect(operator.getByRole('alert')).toContainText('wrong');
    await expectAccessible(operator);
    await operator.getByLabel('Password').fill('a newer long phrase');
    await button(operator, 'Sign in').click();
    await expect(composer(operator)).toBeVisible();

    await operator.goto(firstLink);
    await expect(operator.getByRole('heading', { name: 'This link does not work' })).toBeVisible();
  } finally {
    await stop();
  }
});
