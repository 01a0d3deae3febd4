// The main pages of the demo in Chromium, for an operator who has nothing in the browser's cache.
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Response } from '@playwright/test';
import config from '../../playwright.config.ts';
import { people } from '../../server/demo/company.ts';
import { quantile, table, timed } from './measure.ts';
import { withServer } from './server.ts';

const visits = 3;

/** Each with something that is drawn only once its data has come. */
const pages = [
  ['Chat', '/', 'main textarea'],
  ['Tickets', '/tickets?view=unassigned', 'main a[href^="/tickets/IT-"]'],
  ['A ticket', '/tickets/IT-1100', 'main time'],
  ['Articles', '/articles', 'main a[href^="/articles/vpn"]'],
  ['Reports', '/reports', 'main .recharts-surface'],
  ['Skills', '/console/skills', 'main a[href="/console/skills/list_tickets"]'],
] as const;

export const benchPages = () =>
  withServer(async ({ url }) => {
    const browser = await chromium.launch(config.use?.launchOptions);
    try {
      const row = table('page', 'gzipped script, kB', 'first visit, ms', 'next visit, ms');
      for (const [name, path, content] of pages) {
        const runs: Awaited<ReturnType<typeof visit>>[] = [];
        while (runs.length < visits) runs.push(await visit(browser, url, path, content));
        const median = (figure: keyof (typeof runs)[number]) =>
          quantile(
            runs.map((run) => run[figure]),
            0.5,
          );
        row(name, median('kilobytes'), median('first'), median('next'));
      }
    } finally {
      await browser.close();
    }
  });

async function visit(browser: Browser, baseURL: string, path: string, content: string) {
  // The wait below is a script that the page's policy would refuse.
  const page = await browser.newPage({ baseURL, locale: 'en-GB', bypassCSP: true, viewport: config.use?.viewport });
  const operator = people.find(({ role, language }) => role === 'operator' && language === 'en');
  await page.request.post('/api/demo/sign-in', { data: { email: operator?.email } });
  const scripts: Response[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  async function load() {
    await page.goto(path, { waitUntil: 'commit' });
    // Checked on every frame, where a locator would back off.
    await page.waitForFunction(`document.querySelector(${JSON.stringify(content)})`);
  }

  const first = await timed(load);
  const bodies = await Promise.all(scripts.map((script) => script.body()));
  const kilobytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1_000;
  const next = await timed(load);
  await page.close();
  return { kilobytes, first, next };
}
