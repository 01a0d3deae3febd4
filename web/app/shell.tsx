import { TriangleAlert, WifiOff } from 'lucide-react';
import { Suspense, useEffect, useRef } from 'react';
import { Outlet, useLocation } from 'react-router';
import { ConversationProvider } from '../chat/conversation-context.tsx';
import { useSession } from '../client/session.ts';
import { useDeskSocket } from '../client/socket.ts';
import { Logo } from '../ui/avatar.tsx';
import { Loading } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { AccountMenu } from './account-menu.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { Navigation } from './navigation.tsx';

const banner = 'border-b bg-warn-soft px-4 py-2 text-sm text-warn-ink md:px-6';

function Warnings() {
  const { words } = useLocale();
  const { warnings } = useSession();
  if (warnings.length === 0) return null;
  return (
    <details className={`${banner} max-h-[40dvh] shrink-0 overflow-y-auto`}>
      <summary className="flex items-center gap-2 font-medium underline-offset-3 hover:underline">
        <TriangleAlert /> {words.nav.warnings(warnings.length)}
      </summary>
      <ul className="typed mt-1.5 list-disc space-y-1 pl-6">
        {warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </details>
  );
}

/** The frame of every page behind the sign-in: a side bar on a desktop, a top bar on a phone. */
export function Shell() {
  const { words } = useLocale();
  const { socket, offline } = useDeskSocket();
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(pathname);

  // A screen reader starts each new page from its top, unless the page has placed the focus itself.
  useEffect(() => {
    if (shown.current !== pathname && !main.current?.contains(document.activeElement)) main.current?.focus();
    shown.current = pathname;
  }, [pathname]);

  return (
    <ConversationProvider socket={socket}>
      <div className="flex h-dvh flex-col md:flex-row">
        <header className="flex shrink-0 items-center gap-2 px-3 py-1.5 md:w-56 md:flex-col md:items-stretch md:gap-4 md:py-3">
          <a href="#content" className="card fixed top-2 left-2 z-50 px-3 py-2 not-focus:-translate-y-20">
            {words.nav.skip}
          </a>
          <p className="flex items-center gap-2.5 font-semibold text-lg tracking-tight max-[25rem]:hidden md:px-2 md:pt-2.5">
            <Logo className="size-6" />
            <span className="max-md:sr-only">Deskhand</span>
          </p>
          <Navigation />
          <AccountMenu />
        </header>
        <main
          id="content"
          ref={main}
          tabIndex={-1}
          className="flex min-h-0 min-w-0 flex-1 flex-col overflow-hidden border-t bg-surface outline-none md:my-2 md:mr-2 md:rounded-xl md:border md:shadow-card"
        >
          <div role="status">
            {offline && (
              <p className={`${banner} flex items-center gap-2`}>
                <WifiOff /> {words.nav.offline}
              </p>
            )}
          </div>
          <Warnings />
          <CrashBoundary key={pathname}>
            <Suspense fallback={<Loading />}>
              <Outlet />
            </Suspense>
          </CrashBoundary>
        </main>
      </div>
    </ConversationProvider>
  );
}
