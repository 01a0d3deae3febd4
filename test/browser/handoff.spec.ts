import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, log, say, test } from './fixtures.ts';

const availability = (page: Page) => page.getByRole('switch', { name: 'Available' });

/** A headless browser has no desktop, so this keeps what would have been shown on it. */
function recordAlerts() {
  const shown: string[] = [];
  class Recorded {
    static permission = 'default';
    static requestPermission = async () => Object.assign(Recorded, { permission: 'granted' }).permission;
    constructor(title: string) {
      shown.push(title);
    }
  }
  Object.assign(window, { Notification: Recorded, shown });
}

test('a handler is alerted, joins, talks, files a ticket and hands back', async ({ signIn }) => {
  const [employee, handler] = [await signIn('employee', 'Uma Patel'), await signIn('handler', 'Hal Osei')];
  await handler.evaluate(recordAlerts);
  await availability(handler).click();
  await expect(availability(handler)).toBeChecked();

  await say(employee, 'I want to talk to a person');
  await expect(button(employee, 'Leave the queue')).toBeVisible();
  await expect.poll(() => handler.evaluate('shown')).toEqual(['Uma Patel would like to talk to a person']);

  await handler.getByRole('link', { name: 'Hand-offs' }).click();
  await button(handler, 'Saved replies').click();
  await button(handler, 'New reply').click();
  await handler.getByLabel('Name', { exact: true }).fill('Opening');
  await handler.getByLabel('Text', { exact: true }).fill('Hello {name}, what happened?');
  await button(handler, 'Save').click();
  await expect(button(handler, 'Edit Opening')).toBeVisible();
  await expectAccessible(handler);
  await button(handler, 'Close').click();

  await handler.getByRole('link', { name: 'Uma Patel' }).click();
  await expect(log(handler)).toContainText('I want to talk to a person');
  await button(handler, 'Join').click();
  await expect(employee.getByText('Talking with Hal Osei')).toBeVisible();
  const reply = handler.getByRole('textbox', { name: 'Reply to Uma Patel' });
  await expect(reply).toBeFocused();
  await handler.keyboard.type('/open');
  await expect(handler.getByRole('option', { name: 'Opening' })).toBeVisible();
  await expectAccessible(handler);
  await handler.keyboard.press('Enter');
  await expect(reply).toHaveValue('Hello Uma Patel, what happened?');
  await handler.keyboard.press('Enter');
  await expect(log(employee)).toContainText(/Hal Osei.*Hello Uma Patel, what happened\?/);

  await say(employee, 'My laptop will not turn on');
  await expect(log(handler)).toContainText('My laptop will not turn on');
  await expect(employee.getByRole('dialog')).toBeHidden();
  await expectAccessible(employee);

  await button(handler, 'File ticket').click();
  await handler.getByLabel('Title').fill('Dead laptop');
  await button(handler.getByRole('dialog'), 'File ticket').click();
  await expect(log(employee)).toContainText(/IT-\d+.*Dead laptop/);
  await button(handler, 'Hand back').click();
  await expect(log(employee)).toContainText('Hal Osei has left');
  await expect(button(employee, 'End conversation')).toBeHidden();

  await say(employee, 'I want to talk to a person');
  await button(employee, 'Leave the queue').click();
  await expect(log(employee)).toContainText('You are back with me');

  await availability(handler).click();
  await expect(availability(handler)).not.toBeChecked();
  await say(employee, 'I want to talk to a person');
  await expect(log(employee)).toContainText(/Nobody is available.*IT-\d+.*Expect an answer by/);
});
