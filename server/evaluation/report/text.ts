import type { Evaluation } from '../evaluate.ts';
import { type Section, sectionsOf, verdictOf } from './sections.ts';

/** The summary comes last, where a terminal leaves it in view. */
export function asText(evaluation: Evaluation): string {
  const { summary, breakdown, misses } = sectionsOf(evaluation);
  const sections = [...misses, ...breakdown, ...summary].map((each) => [each.title, ...linesOf(each)].join('\n  '));
  return [...sections, verdictOf(evaluation)].join('\n\n');
}

function linesOf(section: Section): string[] {
  if ('entries' in section) {
    return section.entries.flatMap((entry) => entry.map((line, index) => (index > 0 ? '    ' : '') + printable(line)));
  }
  const rows = [section.head, ...section.rows].map((row) => row.map(printable));
  const widths = section.head.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0)))
      .join('  ')
      .trimEnd(),
  );
}

/** A message must not move the cursor or break the layout. */
const printable = (text: string) => text.replace(/\p{Cc}+/gu, ' ');
