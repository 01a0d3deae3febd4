// The report as one page that needs nothing else.
import { writeFile } from 'node:fs/promises';
import { SetupError } from '../../platform/errors.ts';
import type { Scores } from '../cases/score.ts';
import type { Evaluation } from '../evaluate.ts';
import { type Section, sectionsOf, verdictOf } from './sections.ts';

const style = `
  :root { color-scheme: light dark; --line: #8884; --good: 22 163 74; --bad: 220 38 38 }
  body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
  h1 { margin: 0 } h2 { font-size: 1.1rem; margin: 2rem 0 .5rem } section { overflow-x: auto }
  .verdict { padding: .6rem 1rem; border-radius: .5rem; background: rgb(var(--tone) / .15); font-weight: 600 }
  .good { --tone: var(--good) } .bad { --tone: var(--bad) }
  table { border-collapse: collapse; font-variant-numeric: tabular-nums }
  th, td { padding: .2rem 0 .2rem 1.5rem; text-align: right; border-bottom: 1px solid var(--line) }
  tr > :first-child { padding-left: 0; text-align: left }
  ul { padding-left: 1.2rem; margin: 0; overflow-wrap: anywhere } li { margin-bottom: .3rem }
  li div { font: 13px/1.5 ui-monospace, monospace; opacity: .8 }
  .matrix { font-size: 12px } .matrix th { font-weight: 400; border: 0; padding: 0 .5rem 0 0; white-space: nowrap }
  .matrix thead th { padding: 0 0 .4rem; vertical-align: bottom; text-align: center }
  .matrix thead span { writing-mode: vertical-rl; rotate: 180deg; display: inline-block }
  .matrix td { min-width: 1.7rem; height: 1.5rem; padding: 0; text-align: center; border: 1px solid var(--line) }
  .matrix td[class] { background: rgb(var(--tone) / calc(.2 + .4 * var(--share))) }`;

const escaped = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const each = (tag: string, texts: string[]) => texts.map((text) => `<${tag}>${escaped(text)}</${tag}>`).join('');

export function asHtml(evaluation: Evaluation): string {
  const { summary, breakdown, misses } = sectionsOf(evaluation);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Deskhand evaluation</title>
<style>${style}</style>
<h1>Deskhand evaluation</h1>
<p class="verdict ${evaluation.passed ? 'good' : 'bad'}">${escaped(verdictOf(evaluation))}</p>
${[...summary.map(section), matrix(evaluation.scores.confusion), ...[...breakdown, ...misses].map(section)].join('\n')}
</html>
`;
}

export const saveHtml = (evaluation: Evaluation, file: string) =>
  writeFile(file, asHtml(evaluation)).catch((error: Error) => {
    throw new SetupError(`The report cannot be written: ${error.message}. Name another place with --report.`);
  });

function section(content: Section): string {
  const body =
    'rows' in content
      ? `<table><tr>${each('th', content.head)}</tr>${content.rows.map((row) => `<tr>${each('td', row)}</tr>`).join('')}</table>`
      : `<ul>${content.entries.map(([first = '', ...rest]) => `<li>${escaped(first)}${each('div', rest)}</li>`).join('')}</ul>`;
  return `<section>${each('h2', [content.title])}${body}</section>`;
}

function matrix(cells: Scores['confusion']): string {
  const names = [...new Set(cells.flatMap(({ expected, got }) => [expected, got]))].sort();
  const rows = names.flatMap((expected) => {
    const inRow = cells.filter((cell) => cell.expected === expected);
    const total = inRow.reduce((sum, { count }) => sum + count, 0);
    const drawn = names.map((got) => {
      const count = inRow.find((cell) => cell.got === got)?.count;
      if (!count) return '<td></td>';
      const [tone, title] = [got === expected ? 'good' : 'bad', escaped(`${expected} → ${got}`)];
      return `<td class="${tone}" style="--share: ${count / total}" title="${title}">${count}</td>`;
    });
    return total > 0 ? `<tr>${each('th', [expected])}${drawn.join('')}</tr>` : [];
  });
  const head = names.map((name) => `<th>${each('span', [name])}</th>`).join('');
  return `<section><h2>Confusion matrix</h2><table class="matrix">
<thead><tr><th>expected ↓ got →</th>${head}</tr></thead>
<tbody>${rows.join('\n')}</tbody></table></section>`;
}
