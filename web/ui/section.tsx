import { ChevronRight } from 'lucide-react';
import { type ReactNode, useId } from 'react';

/** A page's one column, to which the caller adds its gap. */
export const columnClass = 'mx-auto grid w-full max-w-3xl grid-cols-1 px-4 py-6 md:px-6';

export const Sections = ({ children }: { children: ReactNode }) => (
  <div className={`${columnClass} gap-8`}>{children}</div>
);

interface SectionProps {
  title: string;
  lead: string;
  tools?: ReactNode;
  children: ReactNode;
}

export function Section({ title, lead, tools, children }: SectionProps) {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <div className="mb-3 flex flex-wrap items-end gap-x-4 gap-y-2">
        <div className="flex-1 basis-64">
          <h2 id={id} className="font-semibold">
            {title}
          </h2>
          <p className="text-muted text-sm">{lead}</p>
        </div>
        {tools}
      </div>
      <div className="card divide-y">{children}</div>
    </section>
  );
}

/** Says that a section has nothing to show. */
export const Nothing = ({ children }: { children: string }) => (
  <p className="px-4 py-3 text-muted text-sm">{children}</p>
);

/** A row that opens. */
export function Disclosure({ summary, open, children }: { summary: ReactNode; open?: boolean; children: ReactNode }) {
  return (
    <details open={open} className="group">
      <summary className="row flex cursor-pointer list-none items-center gap-2 rounded-xl px-4 py-3">
        <ChevronRight className="text-muted transition group-open:rotate-90" />
        {summary}
      </summary>
      {children}
    </details>
  );
}
