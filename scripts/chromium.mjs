import which from 'which';

// The headless shell comes first: it opens a page with a third of the work of a whole browser.
const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The browser for the tests. With none, Playwright uses one of its own. */
export const findChromium = () =>
  process.env.CHROMIUM_PATH || names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
