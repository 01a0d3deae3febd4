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

    await operator.getByRole('link', { name: 'Settings' }).click();
    await button(operator, 'Invite').click();
    const dialog = operator.getByRole('dialog');
    await dialog.getByLabel('Name').fill('李明');
    await dialog.getByLabel('Email').fill('ming@example.com');
    await button(dialog, 'Create link').click();
    const link = await dialog.getByLabel('Invitation link').inputValue();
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

    await operator.getByRole('button', { name: 'Account and settings' }).click();
    await operator.getByRole('menuitem', { name: 'Sign out' }).click();
    await operator.getByLabel('Email').fill('ada@example.com');
    await operator.getByLabel('Password').fill('not the right phrase');
    await button(operator, 'Sign in').click();
    await expect(operator.getByRole('alert')).toContainText('wrong');
    await expectAccessible(operator);
    await operator.getByLabel('Password').fill('a long enough phrase');
    await button(operator, 'Sign in').click();
    await expect(composer(operator)).toBeVisible();

    await operator.goto(firstLink);
    await expect(operator.getByRole('heading', { name: 'This link does not work' })).toBeVisible();
  } finally {
    await stop();
  }
});
