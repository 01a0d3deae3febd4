import { startIdentityProvider } from '../support/identity-provider.ts';
import { startDesk } from './desk.ts';
import { button, expect, test } from './fixtures.ts';

test('someone asks for help, then signs in through the provider and makes a token', async ({ newWindow }) => {
  const provider = await startIdentityProvider();
  const settings = { ...provider.env, OIDC_NAME: 'Acme ID', OIDC_HANDLER_GROUPS: 'support' };
  const { address, stop } = await startDesk({ demo: false, settings });
  try {
    const [{ origin }, page] = [new URL(address), await newWindow()];
    const start = page.getByRole('link', { name: 'Continue with Acme ID' });
    await page.goto(origin);
    await start.click();
    await expect(page.getByRole('alert')).toContainText('cannot be reached');

    await page.getByRole('link', { name: 'Can’t sign in?' }).click();
    await page.getByLabel('Name').fill('Emma Clarke');
    await page.getByLabel('Work email').fill('emma@example.com');
    await page.getByLabel('How can IT reach you?').fill('Desk 14');
    await button(page, 'Send request').click();
    await expect(page.getByRole('heading', { name: 'IT has your request' })).toBeVisible();

    provider.open(origin);
    provider.expectVisitor({ sub: '7', email: 'sam@example.com', email_verified: true, groups: ['support'] });
    await page.goto(`${origin}/approvals`);
    await start.click();
    await expect(page.getByText('UNVERIFIED: cannot sign in as emma@example.com').first()).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText('imported.invalid');

    await page.getByRole('button', { name: 'Account and settings' }).click();
    await page.getByRole('menuitem', { name: 'Account and API tokens' }).click();
    await button(page, 'New token').click();
    await page.getByLabel('Name').fill('Reports');
    await button(page, 'Create token').click();
    const headers = { authorization: `Bearer ${await page.getByLabel('Your token').inputValue()}` };
    const status = async () => (await fetch(`${origin}/api/tickets`, { headers })).status;
    expect(await status()).toBe(200);
    await page.keyboard.press('Escape');
    await button(page, 'Revoke Reports').click();
    await button(page, 'Revoke').click();
    await expect(page.getByText('You have no tokens.')).toBeVisible();
    expect(await status()).toBe(401);
  } finally {
    await stop();
    provider.stop();
  }
});
