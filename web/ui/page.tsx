import { ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Deskhand`;
  }, [title]);
}

interface PageProps {
  title: string;
  /** The page above this one. With it, the content brings its own heading. */
  parent?: { to: string; title: string; state?: object };
  tools?: ReactNode;
  children: ReactNode;
}

export function Page({ title, parent, tools, children }: PageProps) {
  useTitle(title);
  return (
    <>
      <div className="flex h-13 shrink-0 items-center gap-1.5 border-b px-4 md:px-6">
        {parent ? (
          <>
            <Link to={parent.to} state={parent.state} className="shrink-0 rounded-sm text-muted hover:text-ink">
              {parent.title}
            </Link>
            <ChevronRight className="size-3.5 text-muted" />
            <span className="truncate font-medium">{title}</span>
          </>
        ) : (
          <h1 className="font-semibold">{title}</h1>
        )}
        <div className="ml-auto flex items-center gap-2">{tools}</div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a page of plain text */}
      <div tabIndex={0} className="relative flex min-h-0 flex-1 flex-col overflow-y-auto -outline-offset-2">
        {children}
      </div>
    </>
  );
}
