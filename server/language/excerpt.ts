const headCharacters = 320;
const tailCharacters = 200;
const mostRepeats = 3;

/**
 * The part of a message that says what is wanted. In a long one that is the start and the end of what the person wrote
 * themselves, without the log that they pasted.
 */
export function excerptOf(text: string): string {
  if (text.length <= headCharacters + tailCharacters) return text;
  const prose = withoutLogs(text);
  if (prose.length <= headCharacters + tailCharacters) return prose;
  return `${prose.slice(0, headCharacters)}\n${prose.slice(-tailCharacters)}`;
}

/** The lines that the person wrote themselves, or all of the text if there are none. */
export function withoutLogs(text: string): string {
  const lines = text.split('\n').filter(isProse);
  // A log in plain words gives itself away by repeating a line, but for its numbers.
  const shapeOf = (line: string) => line.slice(0, 120).replace(/\d+/g, '');
  const counts = new Map<string, number>();
  for (const shape of lines.map(shapeOf)) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  const isRepeated = (line: string) => (counts.get(shapeOf(line)) ?? 0) > mostRepeats;
  return lines.filter((line) => !isRepeated(line)).join('\n') || text.trim();
}

/** Log lines and stack frames start with a time, a bracket or an indent, or are thick with digits and symbols. */
function isProse(line: string): boolean {
  const start = line.slice(0, 120);
  if (!/\p{L}/u.test(start) || /^(?:\s{2,}|\t|>|\[?\d{2,4}[-/:]\d|\[?[A-Z]{4,7}[\]: ] ?[\d[])/.test(start))
    return false;
  const symbols = start.match(/[\d=_/\\{}[\]<>|:()]/g)?.length ?? 0;
  return symbols <= 8 + start.length / 10;
}
