import { readFile } from 'node:fs/promises';
import { button, composer, expect, fileFault, log, say, test } from './fixtures.ts';

test('picked files reach a ticket, and download with their names and bytes', async ({ signIn }) => {
  const page = await signIn();
  const key = await fileFault(page);
  const files = [
    { name: '报错截图 (1).png', mimeType: 'image/png', buffer: await page.screenshot() },
    { name: 'Größe, 50%.log', mimeType: 'text/plain', buffer: Buffer.from('Fehler 42\r\n') },
  ];

  await say(page, `attach a screenshot to ${key}`);
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  await (await choosing).setFiles(files);
  await button(page, 'Send').click();
  await expect(log(page)).toContainText('I attached');

  await page.goto(`/tickets/${key}`);
  await expect(page.getByRole('img', { name: '报错截图' })).toHaveJSProperty('naturalWidth', 1360);
  for (const { name, buffer } of files) {
    const downloading = page.waitForEvent('download');
    await page.getByText(name, { exact: true }).click();
    const download = await downloading;
    expect(download.suggestedFilename()).toBe(name);
    expect((await readFile(await download.path())).equals(buffer)).toBe(true);
  }
});

test('files can be dropped and pasted, and one that is too large is never uploaded', async ({ signIn }) => {
  const page = await signIn();
  let uploads = 0;
  page.on('request', (request) => request.url().endsWith('/api/files') && uploads++);
  const carrying = (name: string, size: number) =>
    page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(file.size)], file.name));
        return transfer;
      },
      { name, size },
    );

  await log(page).dispatchEvent('drop', { dataTransfer: await carrying('dropped.log', 10) });
  await composer(page).evaluate(
    (field, clipboardData) => field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true })),
    await carrying('pasted.log', 10),
  );
  await log(page).dispatchEvent('drop', { dataTransfer: await carrying('huge.iso', 25 * 1024 * 1024 + 1) });
  await expect(page.getByRole('alert')).toHaveText('huge.iso is too large. The limit is 25 MB.');

  await expect(button(page, 'Remove pasted.log')).toBeVisible();
  await button(page, 'Remove dropped.log').click();
  await button(page, 'Send').click();
  await expect(log(page).getByRole('link', { name: '.log' })).toHaveText([/pasted\.log/]);
  expect(uploads).toBe(2);
});
