import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { isArticleFile } from '../../../protocol/knowledge.ts';
import type { ArticleFile } from './files.ts';

/** One file, or the articles at any depth of a folder. */
export async function filesAt(path: string): Promise<ArticleFile[]> {
  if (!(await stat(path)).isDirectory()) return [{ name: basename(path), bytes: await readFile(path) }];
  const names = (await readdir(path, { recursive: true })).map((name) => name.replaceAll(sep, '/'));
  const files: ArticleFile[] = [];
  for (const name of names.filter(isArticleFile).sort()) files.push({ name, bytes: await readFile(join(path, name)) });
  return files;
}
