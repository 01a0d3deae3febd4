import { afterAll, describe, expect, it } from 'vitest';
import { getArticle, saveArticle, searchArticles } from '../../server/desk/articles.ts';
import { openDesk } from '../../server/desk/desk.ts';
import { findServices, saveService } from '../../server/desk/services.ts';
import { openTestDesk } from '../support/desk.ts';

const { desk, hire } = await openTestDesk();
afterAll(() => desk.connection.close());
const [emma, lin] = [await hire('employee'), await hire('employee', { language: 'zh' })];

await saveArticle(desk, { slug: 'jam', zh: { title: '常见故障', body: '三楼打印机卡纸了，先打开后盖。' } });
await saveArticle(desk, {
  slug: 'vpn',
  keywords: ['GlobalProtect'],
  en: {
    title: 'Use the VPN',
    body: 'About it.\n\n## Install\n\nOpen the portal.\n\n## Dropped connections\n\nUse a cable.',
  },
  zh: { title: '使用 VPN', body: '## 安装\n\n打开门户。\n\n## 掉线\n\n改用网线。' },
});

describe('articles', () => {
  it.each([
    ['打印机', ['jam']],
    ['卡纸', ['jam']],
    ['is there a guide to installing globalprotect?', ['vpn']],
    ['how do I open a pivot table in Excel', []],
    ['how do I', []],
  ])('for "%s"', async (query, slugs) => {
    expect((await searchArticles(desk, emma, { query })).map(({ slug }) => slug)).toEqual(slugs);
  });

  it("give the answering passage, in the reader's language where they have it", async () => {
    expect(await searchArticles(desk, emma, { query: 'my VPN connection drops' })).toEqual([
      { slug: 'vpn', title: 'Use the VPN', passage: '## Dropped connections\n\nUse a cable.' },
    ]);
    expect(await searchArticles(desk, lin, { query: 'VPN老是掉线' })).toMatchObject([
      { passage: '## 掉线\n\n改用网线。' },
    ]);
    expect((await getArticle(desk, emma, 'jam')).title).toBe('常见故障');
    await expect(getArticle(desk, emma, 'nothing')).rejects.toMatchObject({ code: 'not_found' });
  });

  it('are found at once when another server saves them', async () => {
    expect(await searchArticles(desk, emma, { query: 'toner' })).toEqual([]);
    await saveArticle(await openDesk(desk), { slug: 'toner', en: { title: 'Change the toner', body: 'Pull it out.' } });
    expect(await searchArticles(desk, emma, { query: 'toner' })).toMatchObject([{ slug: 'toner' }]);
  });
});

describe('services', async () => {
  await saveService(desk, { name: 'Intranet', aliases: ['OA', '内网'], state: 'up' });
  await saveService(desk, { name: 'Wi-Fi', state: 'down', note: { en: 'Being fixed', zh: '抢修中' } });

  it.each([
    [undefined, ['Wi-Fi', 'Intranet']],
    ['is the WIFI down?', ['Wi-Fi']],
    ['oa打不开', ['Intranet']],
    ['公司内网挂了吗', ['Intranet']],
    ['my keyboard will not load', []],
  ])('named in "%s"', async (text, names) => {
    expect((await findServices(desk, emma, { text })).map(({ name }) => name)).toEqual(names);
  });

  it("have notes in the reader's language", async () => {
    expect(await findServices(desk, lin, { text: 'wifi' })).toMatchObject([{ state: 'down', note: '抢修中' }]);
  });
});
