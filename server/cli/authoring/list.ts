import { loadLibrary, select } from '../../authoring/library.ts';
import { asError } from '../../authoring/lint/lint.ts';
import { entryOf, notesOn } from '../../authoring/skill-index.ts';
import { describeFinding, settingsFor } from './place.ts';
import { type CommonOptions, type Report, table } from './report.ts';

export function list(targets: string[], options: CommonOptions): Report {
  const registry = loadLibrary(settingsFor(options).skillsDir);
  const { skills, problems } = targets.length > 0 ? select(registry, targets) : registry;
  const entries = skills.map(entryOf);
  const rows = entries.map((each) => [each.name, each.version, each.pack, each.title.en, notesOn(each).join(', ')]);
  return {
    data: { skills: entries, problems },
    lines: [
      ...table([['SKILL', 'VERSION', 'PACK', 'TITLE', 'NOTES'], ...rows]),
      ...problems.map(asError).map(describeFinding),
    ],
    failed: problems.length > 0,
  };
}
