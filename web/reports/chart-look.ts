export const [accent, second, muted, line] = ['accent-ink', 'good-ink', 'muted', 'line'].map(
  (name) => `var(--color-${name})`,
);
export const axis = { tickLine: false, axisLine: false, tick: { fill: muted, fontSize: 11 } };
export const still = { isAnimationActive: false };

export const area = {
  ...still,
  type: 'monotone',
  stroke: accent,
  strokeWidth: 2,
  fill: accent,
  fillOpacity: 0.08,
  dot: { r: 2, fill: accent, fillOpacity: 1, strokeWidth: 0 },
  activeDot: { r: 4, stroke: 'var(--color-raised)' },
  connectNulls: true,
} as const;
