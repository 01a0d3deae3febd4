import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { Tokenizer } from '@huggingface/tokenizers';

import { model } from './model.ts';

type Piece = [text: string, score: number];

const longestPiece = 16;
/** `<s>`, `<pad>`, `</s>` and `<unk>` open the vocabulary. */
const specialPieces = 4;

/**
 * Gives the function from a text to its token ids. The library takes 245 MiB to index all 250,000 pieces, so each text
 * gets a tokenizer of its own, which knows only the pieces that occur in it.
 */
export async function loadTokenizer(folder: string): Promise<(text: string) => number[]> {
  const readJson = async (path: string) => JSON.parse(await readFile(join(folder, path), 'utf8'));
  const definition = await readJson(model.files.tokenizer.path);
  const config = await readJson(model.files.tokenizerConfig.path);
  const { special, ids, scores } = indexPieces(definition.model.vocab.splice(0));
  const knowing = (pieces: Piece[]) =>
    new Tokenizer({ ...definition, model: { ...definition.model, vocab: [...special, ...pieces] } }, config);
  const { normalizer } = knowing([]);

  function piecesIn(text: string): Piece[] {
    const found = new Map<string, number>();
    for (const word of (normalizer?.normalize(text) ?? text).split(/\s+/)) {
      for (const part of partsOf(`▁${word}`)) {
        const id = ids.get(part) ?? 0;
        if (id >= specialPieces) found.set(part, scores[id] ?? 0);
      }
    }
    return [...found];
  }

  return (whole) => {
    const text = whole.slice(0, model.maxTokens * longestPiece);
    const tokens: string[] = knowing(piecesIn(text)).encode(text).tokens;
    tokens.splice(model.maxTokens - 1, tokens.length - model.maxTokens);
    return tokens.map((token) => ids.get(token) ?? definition.model.unk_id);
  };
}

function indexPieces(pieces: Piece[]) {
  const ids = new Map<string, number>();
  for (const [text] of pieces) ids.set(text, ids.size);
  return { special: pieces.slice(0, specialPieces), ids, scores: Float32Array.from(pieces, ([, score]) => score) };
}

function* partsOf(word: string) {
  for (let start = 0; start < word.length; start++) {
    for (let end = Math.min(word.length, start + longestPiece); end > start; end--) yield word.slice(start, end);
  }
}
