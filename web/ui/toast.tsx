import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { useLocale } from '../words/locale.ts';
import { IconButton } from './button.tsx';

const SHOWN_MS = 5_000;

const ToastContext = createContext<(news: string | Error) => void>(() => {});

/** Tells how an action ended. Good news goes away by itself; an error stays until it is dismissed. */
export const useToast = () => use(ToastContext);

export function Toasts({ children }: { children: ReactNode }) {
  const { words, explain } = useLocale();
  const [news, setNews] = useState<string | Error | null>(null);
  const good = typeof news === 'string';

  useEffect(() => {
    if (typeof news !== 'string') return;
    const timer = setTimeout(() => setNews(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);

  return (
    <ToastContext value={setNews}>
      {children}
      <div role="status" className="pointer-events-none fixed inset-x-4 top-16 z-50 flex justify-center md:top-4">
        {news && (
          <div className="card pointer-events-auto flex max-w-lg animate-rise items-center gap-2.5 py-1 pr-1 pl-3.5 shadow-float">
            {good ? <CircleCheck className="text-good-ink" /> : <CircleAlert className="text-danger-ink" />}
            <p className="typed max-h-[50dvh] overflow-y-auto py-1">{good ? news : explain(news)}</p>
            <IconButton icon={X} label={words.common.close} onClick={() => setNews(null)} />
          </div>
        )}
      </div>
    </ToastContext>
  );
}
