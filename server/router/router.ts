import type { Encoder } from '../platform/encoder/encoder.ts';
import { courseOf } from './course.ts';
import { decide, type SecondStage } from './decide.ts';
import { compileRules } from './rules.ts';
import { openTrainer } from './trainer.ts';
import type { Router, RouterSource } from './types.ts';

export interface RouterOptions {
  /** It stays the caller's to close. */
  encoder?: Encoder;
  /** Where vectors and trained classifiers are kept between starts. Without it they are made each time. */
  cacheDir?: string;
  /** Hears that the encoder failed. Routing goes on without it. */
  onError?(error: unknown): void;
}

/** Resolves once the n-grams are trained or loaded. The encoder's stage joins them when it is ready. */
export async function createRouter(source: RouterSource, options: RouterOptions = {}): Promise<Router> {
  const { encoder, cacheDir, onError } = options;
  const closing = new AbortController();
  const { signal } = closing;
  const trainer = await openTrainer(courseOf(source), { cacheDir, signal });
  const knowledge = {
    skills: new Map(source.skills.map((skill) => [skill.name, skill])),
    rules: compileRules(source),
    classifier: await trainer.loadOrTrain(),
  };

  let second: SecondStage | undefined;
  function giveUpEncoder(error: unknown): undefined {
    second = undefined;
    if (!signal.aborted) onError?.(error);
  }

  async function trainSecondStage() {
    if (!encoder) return;
    const classifier = await trainer.loadOrTrain(encoder);
    // Loading the model takes a second, which no person's message should wait for.
    await encoder.encode('');
    second = { classifier, encode: (text) => encoder.encode(text).catch(giveUpEncoder) };
  }

  const trained = trainSecondStage().catch(giveUpEncoder).finally(trainer.close);
  return {
    trained,
    route: (message) => decide(knowledge, message, second),
    async close() {
      closing.abort();
      await trained;
    },
  };
}
