import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../server/platform/paths.ts';

const pages = readdirSync(packagePath('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));

const proseOf = (page: string) => readFileSync(packagePath(page), 'utf8').replace(/^```.*?^```/gms, '');

const linksOf = (page: string) =>
  [...proseOf(page).matchAll(/\]\(([^)\s]+)\)/g)].map(([, link]) => link).filter((link) => !URL.canParse(link));

/** As GitHub makes them from headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(packagePath(target)) && (!anchor || anchorsOf(target).includes(anchor));
}

it.each(['README.md', ...pages])('%s has no broken link or anchor', (page) => {
  expect(linksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

it('the README leads to every page', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(pages));
});
