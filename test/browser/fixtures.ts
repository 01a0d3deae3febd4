import { randomUUID } from 'node:crypto';
import { AxeBuilder } from '@axe-core/playwright';
import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { startDesk } from './desk.ts';

export { expect };

interface Fixtures {
  /** A window with cookies of its own. A script error or a breach of the security policy in it fails the test. */
  newWindow: (options?: { locale: string }) => Promise<Page>;
  /** A window at the chat, signed in as a person whom no other test uses. */
  signIn: (role?: string, name?: string) => Promise<Page>;
}

export const test = base.extend<Fixtures, { demoDesk: string }>({
  demoDesk: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { address, stop } = await startDesk({ demo: true });
      await use(address);
      await stop();
    },
    { scope: 'worker', timeout: 300_000 },
  ],

  baseURL: ({ demoDesk }, use) => use(demoDesk),

  async newWindow({ browser }, use) {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (fault) => faults.push(fault.error().message));
      context.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  signIn: ({ newWindow }, use) =>
    use(async (role = 'employee', name = 'Nora Quinn') => {
      const page = await newWindow();
      await page.request.post('/api/demo/sign-in', { data: { email: `${randomUUID()}@example.com`, name, role } });
      await page.goto('/');
      await expect(log(page)).toBeAttached();
      return page;
    }),
});

export const composer = (page: Page) => page.getByRole('textbox', { name: 'Message' });
export const log = (page: Page) => page.getByRole('log');
export const button = (within: Pick<Page, 'getByRole'>, name: string) =>
  within.getByRole('button', { name, exact: true });

export async function say(page: Page, text: string) {
  await composer(page).fill(text);
  await composer(page).press('Enter');
}

/** Sends a message as another of the person's devices would, and gives the turn's last event. */
export async function tell(page: Page, text: string, choice?: object) {
  const response = await page.request.post('/api/chat/messages', { data: { id: randomUUID(), text, choice } });
  return (await response.json()).events.at(-1);
}

/** Runs a skill that files a ticket, and gives the ticket's key. */
export async function file(page: Page, skill: string, slots: object): Promise<string> {
  const { dialog } = await tell(page, 'Please file this', { skill, slots });
  const response = await page.request.post(`/api/chat/dialogs/${dialog}`, { data: { answer: 'confirm' } });
  return (await response.json()).events.find((event) => event.ticket).ticket;
}

const fault = { description: 'The label printer jams', fault_type: 'hardware' };

/** Opens a fault's confirmation as a button would, so that a test of the page does not rest on the router. */
export const proposeFault = (page: Page) =>
  tell(page, 'Report a fault', { skill: 'create_incident_ticket', slots: fault });

export const fileFault = (page: Page) => file(page, 'create_incident_ticket', fault);

export const requestAccess = (page: Page) =>
  file(page, 'create_access_request', { system: 'Tableau', reason: 'Quarterly figures' });

export async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    // Every rule runs, but no time goes on describing each element that passed.
    const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
    const { violations } = await axe.analyze();
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(serious, `${page.url()}, ${colorScheme}`).toEqual([]);
  }
}
