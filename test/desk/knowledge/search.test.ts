import { afterAll, describe, expect, it } from 'vitest';
import { sampleArticles } from '../../../server/demo/seed-knowledge.ts';
import { openDesk } from '../../../server/desk/desk.ts';
import {
  articlesForTicket,
  getArticle,
  listArticles,
  searchArticles,
} from '../../../server/desk/knowledge/articles.ts';
import { saveArticles } from '../../../server/desk/knowledge/editing.ts';
import { prepareArticles } from '../../../server/desk/knowledge/indexing.ts';
import { passagesOf } from '../../../server/desk/knowledge/passages.ts';
import { installEncoder, openEncoder } from '../../../server/platform/encoder/encoder.ts';
import { openTestDesk } from '../../support/desk.ts';

const { desk, hire, raise } = await openTestDesk();
afterAll(() => desk.connection.close());
const [emma, lin] = [await hire('employee'), await hire('employee', { language: 'zh' })];
const slugs = (hits) => hits.map(({ slug }) => slug);

await saveArticles(desk, [
  { slug: 'jam', zh: { title: '常见故障', body: '三楼打印机卡纸了，先打开后盖。' } },
  {
    slug: 'vpn',
    keywords: ['GlobalProtect'],
    phrasings: ['The tunnel is flaky'],
    en: {
      title: 'Use the VPN',
      body: 'About it.\n\n## Install\n\nOpen the portal.\n\n## Dropped connections\n\nUse a cable.',
    },
    zh: { title: '使用 VPN', body: '## 安装\n\n打开门户。\n\n## 掉线\n\n改用网线。' },
  },
]);

describe('by words', () => {
  it.each([
    ['打印机', ['jam']],
    ['卡纸', ['jam']],
    ['is there a guide to installing globalprotect?', ['vpn']],
    ['how do I open a pivot table in Excel', []],
    ['how do I', []],
    ['flaky tunnel', ['vpn']],
    ['suspension bridge cable', []],
  ])('for "%s"', async (query, found) => {
    expect(slugs(await searchArticles(desk, emma, { query }))).toEqual(found);
  });

  it("gives the answering passage, in the reader's language where they have it", async () => {
    expect(await searchArticles(desk, emma, { query: 'my VPN connection drops' })).toEqual([
      { slug: 'vpn', title: 'Use the VPN', passage: '## Dropped connections\n\nUse a cable.' },
    ]);
    expect(await searchArticles(desk, lin, { query: 'VPN老是掉线' })).toMatchObject([
      { passage: '## 掉线\n\n改用网线。' },
    ]);
    expect(await getArticle(desk, emma, 'jam')).toMatchObject({ title: '常见故障', language: 'zh' });
    await expect(getArticle(desk, emma, 'nothing')).rejects.toMatchObject({ code: 'not_found' });
  });

  it('finds at once what another server saves', async () => {
    expect(await searchArticles(desk, emma, { query: 'toner' })).toEqual([]);
    await saveArticles(await openDesk(desk), [{ slug: 'toner', en: { title: 'Toner', body: 'Pull it out.' } }]);
    expect(slugs(await searchArticles(desk, emma, { query: 'toner' }))).toEqual(['toner']);
    expect(await listArticles(desk, emma, { skip: 1, limit: 1 })).toMatchObject({
      total: 3,
      articles: [{ slug: 'vpn', excerpt: 'About it.' }],
    });
  });

  it('finds those like a ticket, for whoever may see it', async () => {
    const { key } = await raise(emma, { title: 'GlobalProtect drops' });
    expect(slugs(await articlesForTicket(desk, emma, key))).toEqual(['vpn']);
    await expect(articlesForTicket(desk, lin, key)).rejects.toMatchObject({ code: 'not_found' });
  });
});

it('starts no passage in a block of code, and cuts a long text between paragraphs', () => {
  const code = '## Run\n\n```\n# as root\nls\n```';
  expect(passagesOf(`Intro.\n\n${code}\n\n## Mac\n\n### Old\n\nRestart.`)).toEqual([
    code,
    '## Mac\n\n### Old\n\nRestart.',
  ]);
  const paragraph = 'word '.repeat(200).trim();
  expect(passagesOf(`${paragraph}\n\n${paragraph}`)).toEqual([paragraph, paragraph]);
});

const { folder } = await installEncoder();

describe.skipIf(!folder)('by meaning', async () => {
  if (!folder) return void it('needs the encoder');
  const encoder = openEncoder(folder);
  const { desk: plain } = await openTestDesk();
  const company = { ...plain, encoder };
  afterAll(() => Promise.all([encoder.close(), plain.connection.close()]));
  const wanted = ['lost-device', 'slow-computer', 'out-of-office', 'vpn-troubleshooting', 'printer-jam', 'phishing'];
  const sample = (await sampleArticles()).filter(({ slug }) => wanted.includes(slug));
  await saveArticles(
    company,
    sample.map(({ slug, en }) => ({ slug, en })),
  );
  await prepareArticles(company);

  it('finds an English article for a Chinese question, and nothing for another subject', async () => {
    expect(await searchArticles(company, lin, { query: '笔记本被偷了怎么办' })).toMatchObject([
      { slug: 'lost-device' },
    ]);
    expect(await searchArticles(company, lin, { query: '怎么做数据透视表' })).toEqual([]);
  });

  it('suggests unasked only what clearly fits', async () => {
    const suggested = async (query) => slugs(await searchArticles(company, emma, { query, unasked: true }));
    expect(await suggested("my laptop won't turn on")).toEqual([]);
    expect(await suggested('my laptop was stolen')).toEqual(['lost-device']);
  });

  it('goes by words while the encoder is full', async () => {
    const crowd = Array.from({ length: 270 }, () => encoder.encode(''));
    expect(slugs(await searchArticles(company, emma, { query: 'phishing' }))).toEqual(['phishing']);
    expect(await Promise.all(crowd)).toContain(undefined);
  });
});
