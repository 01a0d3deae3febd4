import type { ReactNode } from 'react';
import { classes } from './classes.ts';

/** Labels with their values beside them. */
export function Facts({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <dl className={classes('grid grid-cols-[5.5rem_minmax(0,1fr)] gap-x-3 gap-y-2.5 text-sm', className)}>
      {children}
    </dl>
  );
}

export function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <>
      <dt className="text-muted">{label}</dt>
      <dd className="typed">{children}</dd>
    </>
  );
}
