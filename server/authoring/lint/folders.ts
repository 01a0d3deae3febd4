// What only the folders on disk can show.
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { didYouMean } from '../../platform/did-you-mean.ts';
import { packFileNames } from '../../registry/load.ts';
import type { Skill } from '../../registry/skill.ts';
import { skillFileNames } from '../../registry/skill-files.ts';
import { problemWithFile, readTextFile } from '../../registry/yaml-file.ts';
import type { Finding } from './finding.ts';
import { misreadText } from './slips.ts';

export function lintFolders(skills: Skill[]): Finding[] {
  const packs = [...new Set(skills.map(({ folder }) => dirname(folder)))];
  const shared = packs.flatMap((pack) => packFileNames.map((name) => join(pack, name)));
  return [
    ...skills.flatMap(({ folder }) => strayFiles(folder, skillFileNames, /^[^.].*\.(ya?ml|json|txt|[cm]?js)$/i)),
    ...packs.flatMap((pack) => strayFiles(pack, packFileNames, /^[^.].*\.ya?ml$/i)),
    ...shared.flatMap((file) => misreadText(file, readTextFile(file).text ?? '')),
  ];
}

const strayFiles = (folder: string, known: string[], suspect: RegExp): Finding[] =>
  readdirSync(folder)
    .filter((name) => suspect.test(name) && !known.includes(name))
    .map((name) => {
      const advice = packFileNames.includes(name) ? "; move it up, to the pack's folder" : didYouMean(name, known);
      return {
        severity: 'warning',
        rule: 'stray-file',
        ...problemWithFile(join(folder, name), `is never read${advice}`),
      };
    });
