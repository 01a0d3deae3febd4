// The last result that someone chose to keep, so that a change shows what it broke even while the totals hold.
import { existsSync } from 'node:fs';
import { writeFile } from 'atomically';
import Type, { type Static } from 'typebox';
import { packagePath } from '../platform/paths.ts';
import { FiguresFile, shortfalls } from './figures.ts';
import { readDataFile } from './files.ts';

const baselineFile = packagePath('eval', 'baseline.json');

const Baseline = Type.Object({ encoder: Type.Boolean(), figures: FiguresFile, failing: Type.Array(Type.String()) });
export type Baseline = Static<typeof Baseline>;

export interface Comparison {
  worse: string[];
  better: string[];
  /** One of the two runs had the encoder and the other had not. */
  unlike: boolean;
}

export const readBaseline = (file = baselineFile) => (existsSync(file) ? readDataFile(file, Baseline) : undefined);

export const saveBaseline = ({ encoder, figures, failing }: Baseline, file = baselineFile) =>
  writeFile(file, `${JSON.stringify({ encoder, figures, failing }, null, 2)}\n`);

export function compare(now: Baseline, before: Baseline): Comparison {
  const onlyIn = (one: Baseline, other: Baseline) => one.failing.filter((name) => !other.failing.includes(name));
  return {
    worse: [...shortfalls(now.figures, before.figures, 'baseline'), ...onlyIn(now, before)],
    better: onlyIn(before, now),
    unlike: now.encoder !== before.encoder,
  };
}
