import { createSkill } from '../../authoring/scaffold.ts';
import { shortPath, skillsDirFor } from './place.ts';
import type { CommonOptions, Report } from './report.ts';

export function newSkill(name: string, options: CommonOptions & { pack?: string; manual?: boolean }): Report {
  const data = createSkill(skillsDirFor(options), name, options);
  const lines = [
    `Wrote ${data.files.join(', ')} in ${shortPath(data.folder)}`,
    `It files a request as it stands. Make it yours, then run "deskhand skill lint" and "deskhand skill test".`,
  ];
  return { data, lines };
}
