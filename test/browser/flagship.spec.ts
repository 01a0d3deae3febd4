import { button, expect, log, say, test } from './fixtures.ts';

test('an employee reports a fault and asks for access; a handler approves; the employee sees it', async ({
  newWindow,
}) => {
  const employee = await newWindow();
  await employee.goto('/');
  await employee.getByRole('button', { name: 'Emma Clarke' }).click();
  const dialog = employee.getByRole('dialog');

  await say(employee, 'My laptop screen keeps flickering');
  await expect(dialog.getByRole('blockquote')).toContainText('My laptop screen keeps flickering');
  await dialog.getByLabel('Priority').selectOption('high');
  await button(dialog, 'File ticket').click();
  await expect(dialog).toBeHidden();
  const cards = log(employee).getByRole('link', { name: /screen keeps flickering/ });
  await expect(cards).toContainText('High');
  await expect(employee.getByRole('complementary')).toContainText('screen keeps flickering');

  await say(employee, 'any news?');
  await expect(cards).toHaveCount(2);

  const handler = await newWindow();
  await handler.goto('/approvals');
  await handler.getByRole('button', { name: 'Marcus Reid' }).click();
  await expect(handler.getByRole('heading', { name: 'Approvals' })).toBeVisible();

  await say(employee, 'I need access to Tableau because I now prepare the sales dashboard');
  await button(dialog, 'Send request').click();

  const request = handler.getByRole('article').filter({ hasText: 'prepare the sales dashboard' });
  await expect(request).toContainText('Emma Clarke');
  await button(request, 'Approve').click();
  await expect(request).toBeHidden();
  await expect(log(employee)).toContainText('Marcus Reid approved');
});
