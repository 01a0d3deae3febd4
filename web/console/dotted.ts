export const dotted = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(' · ');
