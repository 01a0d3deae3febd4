/** Only a `problem` fails the check. With a `warning` the desk works, but less well. */
export type Finding =
  { status: 'ok' | 'off'; message: string } | { status: 'warning' | 'problem'; message: string; advice: string };

export const ok = (message: string): Finding => ({ status: 'ok', message });
export const off = (message: string): Finding => ({ status: 'off', message });
export const warning = (message: string, advice: string): Finding => ({ status: 'warning', message, advice });
export const problem = (message: string, advice: string): Finding => ({ status: 'problem', message, advice });

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
