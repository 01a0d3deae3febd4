import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { create, Header } from 'tar';
import { describe, expect, test } from 'vitest';
import { inspectPack } from '../../server/authoring/packs/inspect.ts';
import {
  installPack,
  listPacks,
  removePack,
  replaceablePack,
  strandedBy,
} from '../../server/authoring/packs/installed.ts';
import { readPack } from '../../server/authoring/packs/read.ts';
import { tarballOf } from '../../server/authoring/packs/tarball.ts';
import { SetupError } from '../../server/platform/errors.ts';
import { loadRegistry } from '../../server/registry/load.ts';
import { tools } from '../../server/tools/tools.ts';
import { scratchFolders } from '../support/chat.ts';
import { cardOf, officePack, under } from './support.ts';

const folderOf = scratchFolders();
const packOf = (files = {}) => join(folderOf(under('office', { ...officePack, ...files })), 'office');
const fileOf = (bytes: Buffer) => join(folderOf({ 'office.tgz': bytes }), 'office.tgz');
const emptyFolder = () => folderOf({ '.keep': '' });
const office = readPack(packOf());
const tarball = tarballOf('office', office.files);

function tarWith(...entries: object[]) {
  const blocks = entries.map((entry) => {
    const block = Buffer.alloc(512);
    new Header({ type: 'File', size: 0, mtime: new Date(0), ...entry }).encode(block);
    return block;
  });
  return fileOf(gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)])));
}

describe('reading', () => {
  test('a folder and every tarball of it have one hash, whatever else lies about', () => {
    const folder = packOf({ '.env': 'SECRET=1', '._book_leave': '', 'node_modules/x/index.js': '' });
    const [wrapped, bare] = [join(emptyFolder(), 'v2.tar.gz'), join(emptyFolder(), 'office.tar')];
    create({ sync: true, gzip: true, file: wrapped, cwd: join(folder, '..') }, ['office']);
    create({ sync: true, file: bare, cwd: folder }, ['.']);
    for (const source of [folder, wrapped, bare, fileOf(tarball)]) {
      expect(readPack(source)).toMatchObject({ name: 'office', sha256: office.sha256 });
    }
    expect(readPack(packOf({ 'notes.txt': '' })).sha256).not.toBe(office.sha256);
  });

  test('long and Chinese paths survive a tarball', () => {
    const pack = readPack(packOf({ [`${'说明'.repeat(30)}.md`]: '你好' }));
    expect(readPack(fileOf(tarballOf('office', pack.files))).files).toEqual(pack.files);
  });

  test.each([
    [/leads out/, [{ path: 'office/../../x' }]],
    [/leads out/, [{ path: '/x' }]],
    [/not a safe name/, [{ path: 'office/..\\x' }, { path: 'office/x\\..\\..\\y' }]],
    [/is a link/, [{ path: 'office/x', type: 'SymbolicLink', linkpath: 'y' }]],
    [/is a link/, [{ path: 'office/x', type: 'Link', linkpath: 'y' }]],
    [/special file/, [{ path: 'office/x', type: 'FIFO' }]],
    [/twice/, [{ path: 'office/x' }, { path: './office/x' }]],
    [/name of another/, [{ path: 'office/x' }, { path: 'office/X/y' }]],
    [/at most/, [{ path: 'office/x', size: 21 * 2 ** 20 }]],
    [/at most/, Array.from({ length: 2_001 }, (_, at) => ({ path: `office/${at}` }))],
    [/one skill/, [{ path: 'skill.yaml' }, { path: 'prompt.md' }]],
  ])('refuses a tarball with %s', (words, entries) => expect(() => readPack(tarWith(...entries))).toThrow(words));

  test('refuses a link in a folder, a file that inflates without end, and what is no tarball', () => {
    const folder = packOf();
    symlinkSync('no-skill.yaml', join(folder, 'link.yaml'));
    expect(() => readPack(folder)).toThrow(/link.yaml" is a link/);
    expect(() => readPack(fileOf(gzipSync(Buffer.alloc(41 * 2 ** 20), { level: 1 })))).toThrow(/at most/);
    expect(() => readPack(fileOf(gzipSync(tarball)))).toThrow(/compressed twice/);
    expect(() => readPack(fileOf(Buffer.from('PK'.repeat(600))))).toThrow(/cannot be read as a .tgz/);
  });

  test('a tarball that is cut short is refused', () => {
    const lengths = fc.integer({ min: 0, max: tarball.length - 1 });
    const isRefused = (length) => expect(() => readPack(fileOf(tarball.subarray(0, length)))).toThrow(SetupError);
    fc.assert(
      fc.property(lengths, (length) => void isRefused(length)),
      { seed: 1, numRuns: 25 },
    );
  });
});

describe('installing', () => {
  function installed() {
    const skillsDir = emptyFolder();
    return { skillsDir, folder: installPack(skillsDir, office, new Date()) };
  }

  test('shows what an upgrade asks for, what it drops, and what is wrong with it', () => {
    const { skillsDir } = installed();
    const wider = { permissions: { tools: ['tickets.list'], hosts: ['food.example'] } };
    const folder = packOf({
      'order_lunch/skill.yaml': cardOf('order_lunch', wider),
      'x/skill.yaml': cardOf('list_tickets'),
    });
    rmSync(join(folder, 'book_leave'), { recursive: true });
    const { skills, drops, findings } = inspectPack(readPack(folder), skillsDir);
    expect(skills).toMatchObject([
      {
        asks: expect.arrayContaining(['Uses the tool tickets.list, which only reads.']),
        widens: ['Calls the host food.example.'],
      },
    ]);
    expect(drops).toEqual(['book_leave']);
    expect(findings[0]).toMatchObject({ severity: 'error', file: join('office/x/skill.yaml'), field: 'name' });
  });

  test('a change after the install is named, keeps the pack from loading, and is not lost unasked', () => {
    const { skillsDir, folder } = installed();
    expect(listPacks(skillsDir)).toMatchObject([{ state: 'intact', sha256: office.sha256 }]);
    expect(loadRegistry([skillsDir], tools).skills).toHaveLength(2);

    appendFileSync(join(folder, 'order_lunch/skill.yaml'), '# mine');
    writeFileSync(join(folder, 'book_leave/run.js'), '');
    expect(listPacks(skillsDir)[0].changes).toEqual([
      'order_lunch/skill.yaml was edited',
      'book_leave/run.js was added',
    ]);
    expect(loadRegistry([skillsDir], tools)).toMatchObject({
      skills: [],
      problems: [{ message: expect.stringContaining('has changed') }],
    });
    expect(() => replaceablePack(skillsDir, 'office')).toThrow(/--force/);

    installPack(skillsDir, office, new Date());
    expect(listPacks(skillsDir)).toMatchObject([{ state: 'intact' }]);
  });

  test('an install that fails leaves the old pack, and nothing else', () => {
    const { skillsDir } = installed();
    const files = new Map([...office.files, ['no-skill.yaml/x', Buffer.from('')]]);
    expect(() => installPack(skillsDir, { ...office, files }, new Date())).toThrow();
    expect(listPacks(skillsDir)).toMatchObject([{ state: 'intact' }]);
    expect(readdirSync(skillsDir)).toEqual(['.keep', 'office']);
  });

  test("leaves a person's own pack alone, and says who needs a pack before it goes", () => {
    const { skillsDir, folder } = installed();
    mkdirSync(join(skillsDir, 'own/eat'), { recursive: true });
    writeFileSync(join(skillsDir, 'own/eat/skill.yaml'), cardOf('eat', { fallback: 'order_lunch' }));
    expect(() => replaceablePack(skillsDir, 'own', true)).toThrow(/left alone/);
    expect(() => replaceablePack(folder, 'other')).toThrow(/itself a pack/);

    const pack = replaceablePack(skillsDir, 'office');
    expect(strandedBy(skillsDir, pack)).toMatchObject([{ field: 'fallback' }]);
    removePack(skillsDir, pack);
    expect(existsSync(folder)).toBe(false);
  });
});
