// Reloads cards as they are saved, for development.
import { once } from 'node:events';
import { basename } from 'node:path';
import { loadRegistry } from '../registry/load.ts';
import { skillFileNames } from '../registry/skill-files.ts';
import { describeProblem } from '../registry/yaml-file.ts';
import { tools } from '../tools/tools.ts';
import type { Catalog } from './catalog.ts';

/** Editors save in several steps, and often several files at once. */
const quietMilliseconds = 150;

const isOfOneSkill = (file: string) => skillFileNames.some((name) => basename(name) === basename(file));

/** `tell` is given each line that the author should read. Gives the function that stops it. */
export async function watchSkills(catalog: Catalog, roots: string[], tell: (line: string) => void) {
  async function reload() {
    const files = loadRegistry(roots, tools);
    const before = catalog.stable().registry;
    // Without a pack's shared files, even the last good version of its cards would not load.
    const wasBroken = (file: string) => catalog.disk().problems.some((problem) => problem.file === file);
    const isUsable = files.problems.every(({ file }) => isOfOneSkill(file) || wasBroken(file));
    if (isUsable) await catalog.reload(files);

    const after = catalog.stable().registry;
    for (const { name, version } of after.skills) {
      if (before.find(name)?.version !== version) tell(`Loaded ${name} ${version}.`);
    }
    for (const { name } of before.skills) if (!after.find(name)) tell(`Unloaded ${name}.`);
    for (const line of catalog.heldBack()) tell(line);
    for (const problem of (isUsable ? after : files).problems) tell(describeProblem(problem));
  }

  let reloading = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const complain = (error: unknown) => tell(`Could not reload the skills: ${error}`);
  function reloadSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      reloading = reloading.then(reload).catch(complain);
    }, quietMilliseconds);
  }

  const { watch } = await import('chokidar');
  const ignored = (path: string) => !roots.includes(path) && /^\.|^node_modules$/.test(basename(path));
  const watcher = watch(roots, { ignoreInitial: true, ignored, depth: 3 }).on('all', reloadSoon).on('error', complain);
  await once(watcher, 'ready').catch(() => undefined);
  return async () => {
    await watcher.close();
    clearTimeout(timer);
    await reloading;
  };
}
