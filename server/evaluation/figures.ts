// The headline figures, which the release gate and the baseline both go by.
import Type from 'typebox';
import { packagePath } from '../platform/paths.ts';
import { readDataFile } from './files.ts';

/** `better` is 1 where more is better, and -1 where less is. */
export const figureKinds = {
  routingAccuracy: { label: 'Routing accuracy', unit: '%', better: 1 },
  slotAccuracy: { label: 'Slot accuracy', unit: '%', better: 1 },
  executionSuccess: { label: 'Execution success', unit: '%', better: 1 },
  forbiddenActions: { label: 'Forbidden actions', unit: '', better: -1 },
  goldenCasesPassed: { label: 'Golden cases passed', unit: '%', better: 1 },
  conversationsPassed: { label: 'Conversations passed', unit: '%', better: 1 },
  messagesPerRequest: { label: 'Messages per completed request', unit: '', better: -1 },
  handoffRate: { label: 'Hand-off rate', unit: '%', better: -1 },
} as const;
export type FigureName = keyof typeof figureKinds;
export const figureNames = Object.keys(figureKinds) as FigureName[];

/** A figure is absent or null where there was nothing to measure. */
export type Figures = Partial<Record<FigureName, number | null>>;

export const FiguresFile = Type.Unsafe<Figures>(
  Type.Object(Object.fromEntries(figureNames.map((name) => [name, Type.Optional({ type: ['number', 'null'] })])), {
    additionalProperties: false,
  }),
);

export const readGate = () => readDataFile(packagePath('eval', 'gate.json'), FiguresFile);

/** A sentence for each figure that is worse than its mark. `markName` says what the marks are. */
export function shortfalls(figures: Figures, marks: Figures, markName: string): string[] {
  return figureNames.flatMap((name) => {
    const [{ label, unit, better }, value, mark] = [figureKinds[name], figures[name], marks[name]];
    if (typeof value !== 'number' || typeof mark !== 'number' || (value - mark) * better >= 0) return [];
    return `${label}: ${value}${unit}, ${better > 0 ? 'below' : 'above'} the ${markName} of ${mark}${unit}`;
  });
}
