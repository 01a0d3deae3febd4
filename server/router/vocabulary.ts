// The terms that a classifier knows, and how rare each is. Typed arrays load at once, and a Map of this size does not.

/** Each term has a place, from 1 up. Place 0 stands for all unknown terms. */
interface Places {
  /** A hash table of places, with linear probing. Its length is a power of two. */
  slots: Int32Array;
  /** By place. */
  terms: Int32Array;
}

export interface Vocabulary extends Places {
  /** By place. */
  rarities: Float32Array;
}

/** An unknown term counts for this share of the rarest known one. */
const unknownShare = 0.7;

export const placeOf = (places: Places, term: number) => places.slots[slotOf(places, term)] ?? 0;

/** A term that was seen once is mostly noise, and is left out unless its example `needsAll`. */
export function vocabularyOf(examples: { terms: Int32Array; needsAll: boolean }[]): Vocabulary {
  const most = examples.reduce((sum, { terms }) => sum + terms.length, 0);
  const seen = emptyPlaces(most);
  const counts = new Int32Array(most + 1);
  const isKept = new Uint8Array(most + 1);
  const kept: number[] = [];
  let size = 0;
  for (const { terms, needsAll } of examples) {
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at] ?? 0;
      const place = placeOf(seen, term) || put(seen, term, ++size);
      const countBefore = counts[place] ?? 0;
      counts[place] = countBefore + 1;
      if (isKept[place] || !(needsAll || countBefore > 0)) continue;
      isKept[place] = 1;
      kept.push(place);
    }
  }

  const rarity = (count = 1) => 1 + Math.log((examples.length + 1) / (count + 1));
  const vocabulary = { ...emptyPlaces(kept.length), rarities: new Float32Array(kept.length + 1) };
  vocabulary.rarities[0] = unknownShare * rarity();
  kept.forEach((place, at) => {
    vocabulary.rarities[put(vocabulary, seen.terms[place] ?? 0, at + 1)] = rarity(counts[place]);
  });
  return vocabulary;
}

const emptyPlaces = (most: number): Places => ({
  slots: new Int32Array(2 ** Math.ceil(Math.log2(1.5 * most + 1))),
  terms: new Int32Array(most + 1),
});

function put(places: Places, term: number, place: number): number {
  places.slots[slotOf(places, term)] = place;
  places.terms[place] = term;
  return place;
}

/** The slot that holds the term, or else the free one where it belongs. */
function slotOf({ slots, terms }: Places, term: number): number {
  for (let slot = (term >> 8) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
    const place = slots[slot];
    if (!place || terms[place] === term) return slot;
  }
}
