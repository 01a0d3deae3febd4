import { type ReactNode, useId } from 'react';

/** A titled part of the column beside a ticket. */
export function Panel({ title, tool, children }: { title: string; tool?: ReactNode; children: ReactNode }) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="px-4 py-3.5 text-sm">
      <div className="mb-2.5 flex h-5 items-center justify-between">
        <h2 id={id} className="font-semibold">
          {title}
        </h2>
        {tool}
      </div>
      {children}
    </section>
  );
}
