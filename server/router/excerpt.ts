const headCharacters = 320;
const tailCharacters = 200;

/**
 * The part of a message that says what is wanted. In a long one that is the start and the end of what the person wrote
 * themselves, without the log that they pasted.
 */
export function excerptOf(text: string): string {
  if (text.length <= headCharacters + tailCharacters) return text;
  const prose = text.split('\n').filter(isProse).join('\n') || text.trim();
  if (prose.length <= headCharacters + tailCharacters) return prose;
  return `${prose.slice(0, headCharacters)}\n${prose.slice(-tailCharacters)}`;
}

/** Log lines and stack frames start with a time, a bracket or an indent, or are thick with digits and symbols. */
function isProse(line: string): boolean {
  const start = line.slice(0, 120);
  if (!/\p{L}/u.test(start) || /^(?:\s{2,}|\t|>|\[?\d{2,4}[-/:]\d|\[?[A-Z]{4,7}[\]: ] ?[\d[])/.test(start))
    return false;
  const symbols = start.match(/[\d=_/\\{}[\]<>|:()]/g)?.length ?? 0;
  return symbols <= 8 + start.length / 10;
}
