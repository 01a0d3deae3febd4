import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, CloudOff, Compass, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { hasStatus } from '../client/api.ts';
import { useLocale } from '../words/locale.ts';
import { Button, buttonClass } from './button.tsx';
import { classes } from './classes.ts';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  hint?: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, hint, children }: EmptyProps) {
  return (
    <div className="m-auto flex max-w-sm flex-col items-center px-6 py-16 text-center">
      <span className="card mb-4 grid size-11 place-items-center text-muted">
        <Icon className="size-5" />
      </span>
      <h2 className="font-semibold text-lg">{title}</h2>
      {hint && <p className="mt-1 text-balance text-muted">{hint}</p>}
      {children && <div className="mt-5">{children}</div>}
    </div>
  );
}

export function Loading() {
  const { words } = useLocale();
  return (
    <div role="status" className="mx-auto grid w-full max-w-3xl animate-pulse gap-4 p-6">
      <span className="sr-only">{words.common.loading}</span>
      <span className="h-4 w-2/5 rounded bg-wash" />
      <span className="h-4 w-4/5 rounded bg-wash" />
      <span className="h-4 w-3/5 rounded bg-wash" />
    </div>
  );
}

export function NotFound() {
  const { words } = useLocale();
  return (
    <Empty icon={Compass} title={words.common.notFound} hint={words.common.notFoundHint}>
      <Link to="/" className={buttonClass()}>
        {words.common.backToChat}
      </Link>
    </Empty>
  );
}

export function Failed({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { words, explain } = useLocale();
  return (
    <div role="alert" className="m-auto">
      <Empty icon={CloudOff} title={words.common.loadFailed} hint={explain(error)}>
        <Button onClick={onRetry}>{words.common.retry}</Button>
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error' | 'isError'> & { refetch(): unknown };
  children: (data: Data) => ReactNode;
}

/** Draws a query's data, or why there is none. Data stays on the screen when only a refetch fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  if (hasStatus(query.error, 404)) return <NotFound />;
  if (query.data !== undefined) return children(query.data);
  return query.isError ? <Failed error={query.error} onRetry={() => query.refetch()} /> : <Loading />;
}

/** Why what the person just tried did not work: an error, or a sentence. Draws nothing without one. */
export function Problem({ error, className }: { error: Error | string | null; className?: string }) {
  const { explain } = useLocale();
  if (!error) return null;
  return (
    <p
      role="alert"
      className={classes('flex gap-2 rounded-lg bg-danger-soft px-3 py-2 text-danger-ink text-sm', className)}
    >
      <CircleAlert className="mt-0.5" />
      <span className="typed">{typeof error === 'string' ? error : explain(error)}</span>
    </p>
  );
}
