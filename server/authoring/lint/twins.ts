// Skills that a person, or a language model, could not tell apart.
import { stemmer } from 'stemmer';
import { likenessOf } from '../../evaluation/near-repeats.ts';
import { languages } from '../../protocol/basics.ts';
import type { Remark, Subject } from './finding.ts';

const likenessOfNames = 0.85;
const likenessOfDescriptions = 0.75;

/** `order_permits` and `permit_order` have the same words. */
const wordsOf = (name: string) => name.split('_').map(stemmer).sort().join();

export function* twins({ skill, others }: Subject): Generator<Remark> {
  for (const other of others) {
    if (wordsOf(skill.name) === wordsOf(other.name) || likenessOf(skill.name, other.name) >= likenessOfNames) {
      const message = `is easily taken for ${other.name}; name what sets this skill apart`;
      yield { severity: 'warning', rule: 'similar-name', path: ['name'], message };
    }
    for (const language of languages) {
      if (likenessOf(skill.title[language], other.title[language]) < 1) continue;
      const message = `is the title of ${other.name} too, so their buttons would look the same`;
      yield { severity: 'warning', rule: 'similar-name', path: ['title', language], message };
    }
    const likeness = likenessOf(skill.description, other.description);
    if (likeness >= likenessOfDescriptions) {
      const message = `is too like that of ${other.name}, “${other.description}”; say where the two part`;
      yield {
        severity: likeness < 1 ? 'warning' : 'error',
        rule: 'similar-description',
        path: ['description'],
        message,
      };
    }
  }
}
