// Whether a message asks for the same thing as a draft's evidence. The evidence is what people wrote, which no edit
// to the draft can widen.
import { questionTerms } from '../../desk/search/terms.ts';
import type { Encoder } from '../../platform/encoder/encoder.ts';
import { dot } from '../../platform/vectors.ts';

/** The mean cosine with this many of the nearest messages. */
const [neighbours, closeness] = [2, 0.5];
/** Without the encoder: a word that this many of the messages have. */
const sharers = 2;

export async function onTopic(texts: string[], evidence: string[], encoder?: Encoder): Promise<Set<string>> {
  if (texts.length === 0) return new Set();
  if (!encoder) {
    const held = evidence.map(questionTerms);
    const isShared = (term: string) => held.filter((terms) => terms.has(term)).length >= sharers;
    return new Set(texts.filter((text) => [...questionTerms(text)].some(isShared)));
  }
  const vectors = await encoder.encodeAll([...texts, ...evidence]);
  function isClose(text: string): boolean {
    const own = vectors.get(text);
    const cosines = evidence.map((other) => vectors.get(other)).map((other) => (own && other ? dot(own, other) : 0));
    const nearest = cosines.sort((a, b) => b - a).slice(0, neighbours);
    return nearest.reduce((sum, cosine) => sum + cosine, 0) / neighbours >= closeness;
  }
  return new Set(texts.filter(isClose));
}
