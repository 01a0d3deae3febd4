import type { Define } from '../define-model.ts';

export const movingModels = (_: Define) => ({});
