// The parts of an article's Markdown.

const longestPassage = 1_500;

/** What stands before the first heading, and the section under each. A `#` in a block of code starts none. */
export function partsOf(body: string): { intro: string; sections: string[] } {
  const parts: string[][] = [[]];
  let inCode = false;
  for (const line of body.split('\n')) {
    if (/^\s*(```|~~~)/.test(line)) inCode = !inCode;
    const current = parts.at(-1) ?? [];
    // A heading with nothing under it stays with the next.
    const isBare = parts.length > 1 && current.every((each) => each === '' || isHeading(each));
    if (!inCode && isHeading(line) && !isBare) parts.push([line]);
    else current.push(line);
  }
  const [intro = '', ...sections] = parts.map((lines) => lines.join('\n').trim());
  return { intro, sections };
}

const isHeading = (line: string) => /^#{1,6} /.test(line);

/** What chat can show as an answer. An introduction seldom is one, so it counts only when it is long, or all there is. */
export function passagesOf(body: string): string[] {
  const { intro, sections } = partsOf(body);
  return (sections.length === 0 || intro.length > 300 ? [intro, ...sections] : sections).flatMap(shorten);
}

/** Cuts between paragraphs. */
function shorten(section: string): string[] {
  const pieces: string[] = [];
  for (const paragraph of section.split(/\n{2,}/)) {
    const last = pieces.at(-1);
    const goesOn = last !== undefined && (last.length + paragraph.length < longestPassage || isUnfinished(last));
    if (goesOn) pieces[pieces.length - 1] = `${last}\n\n${paragraph}`;
    else pieces.push(paragraph);
  }
  return pieces;
}

const isUnfinished = (piece: string) =>
  piece.length < 200 || (piece.length < 3 * longestPassage && piece.split('```').length % 2 === 0);

export const plainText = (markdown: string) =>
  markdown
    .slice(0, longestPassage)
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/^[ \t]*(#+|\d+\.|[-*>])\s+|[*`]/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
