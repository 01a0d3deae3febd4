import { button, expect, file, fileFault, log, requestAccess, test } from './fixtures.ts';

test('a handler works a ticket, and the requester sees all of it live but the internal note', async ({ signIn }) => {
  const [employee, handler] = [await signIn(), await signIn('handler', 'Hal Osei')];
  const key = await fileFault(employee);
  for (const page of [employee, handler]) await page.goto(`/tickets/${key}`);

  await handler.getByRole('button', { name: 'Reassign' }).click();
  await handler.getByRole('searchbox').fill('priya');
  await handler.getByRole('radio', { name: 'Priya Nair' }).check();
  await button(handler.getByRole('dialog'), 'Reassign').click();
  await expect(employee.getByRole('region', { name: 'Details' })).toContainText('Priya Nair');

  await handler.getByRole('textbox', { name: 'Reply' }).fill('A new roller is ordered');
  await handler.getByRole('radio', { name: 'Internal note' }).check();
  await handler.getByRole('textbox', { name: 'Internal note' }).fill('suspect misuse');
  await button(handler, 'Add note').click();
  await expect(handler.getByRole('listitem').filter({ hasText: 'suspect misuse' })).toContainText('Internal note');
  await handler.getByRole('radio', { name: 'Reply' }).check();
  await button(handler, 'Send reply').click();

  await expect(employee.getByText('A new roller is ordered')).toBeVisible();
  await expect(employee.getByText('suspect misuse')).toBeHidden();
  await expect(employee.getByRole('link', { name: /^Chat \d+ new/ })).toBeVisible();
});

test('the second of two handlers is told who decided first', async ({ signIn }) => {
  const key = await requestAccess(await signIn());
  const [slow, quick] = [await signIn('handler'), await signIn('handler', 'Quin Fast')];
  for (const page of [slow, quick]) await page.getByRole('link', { name: /^Approvals \d+ waiting/ }).click();

  await button(slow.getByRole('article').filter({ hasText: key }), 'Reject').click();
  await slow.getByLabel('Reason').fill('No licences left');
  await button(quick.getByRole('article').filter({ hasText: key }), 'Approve').click();
  await expect(quick.getByText(`${key} is approved.`)).toBeVisible();
  await slow.getByLabel('Reason').press('Enter');
  await expect(slow.getByRole('dialog').getByRole('alert')).toContainText('Quin Fast has already approved');
});

test('approving a recovery, here on its own page, asks how identity was checked', async ({ signIn }) => {
  const [employee, handler] = [await signIn(), await signIn('handler', 'Hal Osei')];
  const key = await file(employee, 'request_account_recovery', { recovery_kind: 'unlock', system: 'SAP' });
  await handler.goto(`/tickets/${key}`);
  await button(handler, 'Approve').click();
  await handler.getByLabel('How did you check their identity?').fill('Called the number on file');
  await button(handler.getByRole('dialog'), 'Approve').click();
  await expect(log(employee)).toContainText('Hal Osei approved');
});

test('the list keeps its filters and page in the address', async ({ signIn }) => {
  const page = await signIn('handler');
  await page.goto('/tickets');
  await page.getByRole('radio', { name: 'All', exact: true }).check();
  await button(page, 'Next page').click();
  await page.reload();
  await expect(page.getByText(/^51–100 of \d+$/)).toBeVisible();

  await page.getByRole('searchbox').fill('打印机');
  await expect(page).toHaveURL(`/tickets?${new URLSearchParams({ status: 'any', q: '打印机' })}`);
  await expect(page.getByRole('listitem').filter({ hasText: '打印机' }).first()).toBeVisible();
  await expect(page.getByRole('link', { name: 'Export CSV' })).toHaveAttribute('href', /status=any&.*q=%E6/);

  await page.getByRole('searchbox').fill('zzzqqq');
  await expect(page.getByText('No tickets match')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('');
});
