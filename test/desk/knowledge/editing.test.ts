import { afterAll, describe, expect, it } from 'vitest';
import { getArticle, listArticles, searchArticles } from '../../../server/desk/knowledge/articles.ts';
import { createArticle, deleteArticle, editArticle, getArticleSource } from '../../../server/desk/knowledge/editing.ts';
import { giveFeedback } from '../../../server/desk/knowledge/feedback.ts';
import { readArticleFile } from '../../../server/desk/knowledge/import/files.ts';
import { importArticles } from '../../../server/desk/knowledge/import/import.ts';
import { openTestDesk } from '../../support/desk.ts';

const { desk, hire, run } = await openTestDesk();
afterAll(() => desk.connection.close());
const [emma, marcus, priya] = [await hire('employee'), await hire('handler'), await hire('handler')];

const file = (name, content) => ({ name, bytes: Buffer.from(content) });
const write = async (title) => (await run(marcus, createArticle, { en: { title, body: 'First.' } })).slug;

describe('editing', () => {
  it('keeps one of two edits made from the same version, and tells the other writer', async () => {
    const source = await getArticleSource(desk, marcus, await write('Desk phones'));
    const edits = await Promise.allSettled(
      [marcus, priya].map((each) => run(each, editArticle, { ...source, en: { title: 'T', body: each.person.name } })),
    );
    const { body } = await getArticle(desk, emma, 'desk-phones');
    expect(edits.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { code: 'conflict', message: expect.stringContaining(`${body} changed this article`) } },
    ]);
  });

  it('refuses an employee, a taken title and an empty article', async () => {
    const slug = await write('Badges');
    await expect(write('badges!')).rejects.toMatchObject({ code: 'conflict' });
    await expect(run(marcus, createArticle, {})).rejects.toMatchObject({ code: 'invalid' });
    for (const command of [createArticle, editArticle, deleteArticle]) {
      await expect(run(emma, command, { slug })).rejects.toMatchObject({ code: 'forbidden' });
    }
    await expect(importArticles(desk, emma, { files: [] })).rejects.toMatchObject({ code: 'forbidden' });
  });

  it('stops finding a deleted article', async () => {
    const slug = await write('Fax');
    expect(await searchArticles(desk, emma, { query: 'fax' })).toHaveLength(1);
    await run(priya, deleteArticle, { slug });
    expect(await searchArticles(desk, emma, { query: 'fax' })).toEqual([]);
  });

  it("counts each person's last feedback, for handlers alone", async () => {
    const slug = await write('Lockers');
    for (const helped of [true, true, false]) await run(emma, giveFeedback, { slug, helped });
    await run(priya, giveFeedback, { slug, helped: true });
    const { articles } = await listArticles(desk, marcus, { query: 'lockers' });
    expect(articles).toMatchObject([{ feedback: { helped: 1, didNotHelp: 1 } }]);
    expect(await getArticle(desk, emma, slug)).not.toHaveProperty('feedback');
  });
});

describe('reading a file', () => {
  const wifi = { slug: 'wifi', language: 'en', text: { title: 'Wi-Fi', body: 'Join **Staff**.' } };
  it.each([
    ['wifi.md', '\uFEFF\r\n# Wi-Fi\r\n\r\nJoin **Staff**.\r\n'],
    ['en/WiFi/index.MD', 'Wi-Fi\n=====\nJoin **Staff**.'],
    ['x.md', '---\nTitle: Wi-Fi\nslug: wifi\n---\nJoin **Staff**.'],
    ['wifi.en.txt', Buffer.from('\uFEFF# Wi-Fi\nJoin **Staff**.', 'utf16le')],
    ['wifi.html', '<title>IT wiki</title><nav>Home</nav><h1>Wi-Fi</h1><script>x()</script><p>Join <b>Staff</b>.'],
    ['wifi.htm', '<html><head><title>Wi-Fi</title><style>p{}</style></head><p>Menu</p><main>Join <b>Staff</b>.</main>'],
    ['a.csv', 'Export\n\nID; Question ;ANSWER\nwifi;Wi-Fi;"<p>Join <b>Staff</b>.</p>"\n;;\n'],
  ])('%s', async (name, content) => {
    expect(await readArticleFile(file(name, content))).toMatchObject([wifi]);
  });

  it('in the encoding that a page declares', async () => {
    const gbk = Buffer.from([0xb4, 0xf2, 0xd3, 0xa1]);
    const page = Buffer.concat([Buffer.from('<meta charset=gb2312><p>'), gbk]);
    expect(await readArticleFile(file('打印.htm', page))).toMatchObject([{ language: 'zh', text: { body: '打印' } }]);
  });

  it.each([
    ['a.csv', Buffer.from([0xb1, 0xea, 0xcc, 0xe2]), /not UTF-8/],
    ['a.csv', 'name,notes\nx,y', /"title" and "body"/],
    ['a.csv', 'title,body\nA,B\nC,"D\nE,F', /row 3 is never closed/],
    ['a.csv', 'title,body\nA,B, and more', /more cells/],
    ['a.md', '# Only a title', /no text/],
    ['a.md', '---\ntitle: [\n---\nText', /front matter/],
    ['a.docx', 'PK', /Save it as/],
  ])('says what is wrong with %s', async (name, content, message) => {
    expect(await readArticleFile(file(name, content))).toMatchObject([
      { words: { en: expect.stringMatching(message) } },
    ]);
  });
});

describe('importing', () => {
  const files = [
    file('scan.en.md', '# Scan\nPress Scan.'),
    file('zh/scan.md', '---\ntags: [扫描仪]\nphrasings:\n  - 有纸质件，想要电子版\n---\n# 扫描\n按扫描键。'),
    file('faq.csv', '标题,正文\r\n打印,"第一行\n第二行"\r\n\r\n复印,\r\n打印,别的内容\r\n'),
  ];

  it('joins languages, reports by row, and adds nothing the second time', async () => {
    const problems = [4, 5].map((row) => ({ file: 'faq.csv', row }));
    expect(await importArticles(desk, marcus, { files })).toMatchObject({ added: 2, problems });
    expect(await importArticles(desk, marcus, { files })).toMatchObject({ added: 0, updated: 0, unchanged: 2 });
    expect(await getArticleSource(desk, marcus, 'scan')).toMatchObject({
      en: { body: 'Press Scan.' },
      zh: { title: '扫描' },
      keywords: ['扫描仪'],
      phrasings: ['有纸质件，想要电子版'],
    });
  });

  it('replaces an edit only when told to', async () => {
    const slug = await write('Parking');
    const again = [file('parking.md', '# Parking\nFrom the file.')];
    expect(await importArticles(desk, priya, { files: again })).toMatchObject({
      updated: 0,
      problems: [{ file: 'parking.md', message: expect.stringContaining(marcus.person.name) }],
    });
    expect((await getArticle(desk, emma, slug)).body).toBe('First.');
    await importArticles(desk, priya, { files: again, overwrite: true });
    expect((await getArticle(desk, emma, slug)).body).toBe('From the file.');
  });
});
