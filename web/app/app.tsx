import { lazy, useLayoutEffect, useMemo, useState } from 'react';
import { Route, Routes } from 'react-router';
import type { Language } from '../../server/protocol/basics.ts';
import type { Person, Session } from '../../server/protocol/people.ts';
import { ChatPage } from '../chat/chat-page.tsx';
import { useResource } from '../client/queries.ts';
import { handlesTickets, SessionContext } from '../client/session.ts';
import { Loaded, NotFound } from '../ui/states.tsx';
import { Toasts } from '../ui/toast.tsx';
import { createLocale, LocaleContext } from '../words/locale.ts';
import { Doorway } from './doorway.tsx';
import { JoinPage } from './join-page.tsx';
import { ForgottenPage, RecoveryPage } from './locked-out-pages.tsx';
import { Shell } from './shell.tsx';
import { SignInPage } from './sign-in-page.tsx';

const TicketsPage = lazy(() => import('../queue/tickets-page.tsx'));
const TicketPage = lazy(() => import('../ticket/ticket-page.tsx'));
const ArticlePage = lazy(() => import('../desk/article-page.tsx'));
const ApprovalsPage = lazy(() => import('../desk/approvals-page.tsx'));
const HandoffsPage = lazy(() => import('../handoff/handoffs-page.tsx'));
const ArticlesPage = lazy(() => import('../knowledge/articles-page.tsx'));
const ArticleEditor = lazy(() => import('../knowledge/article-editor.tsx'));
const OutagesPage = lazy(() => import('../knowledge/outages-page.tsx'));
const ReportsPage = lazy(() => import('../reports/reports-page.tsx'));
const AccountPage = lazy(() => import('../account/account-page.tsx'));
const ConsoleArea = lazy(() => import('../console/console-area.tsx'));
const SettingsArea = lazy(() => import('../console/settings-area.tsx'));

const browserLanguage = (): Language => (navigator.language.startsWith('zh') ? 'zh' : 'en');

function pagesFor(person: Person) {
  return (
    <Route element={<Shell key={person.id} />}>
      <Route index element={<ChatPage />} />
      <Route path="tickets" element={<TicketsPage />} />
      <Route path="tickets/:key" element={<TicketPage />} />
      <Route path="articles" element={<ArticlesPage />} />
      <Route path="articles/:slug" element={<ArticlePage />} />
      <Route path="outages" element={<OutagesPage />} />
      <Route path="account" element={<AccountPage />} />
      {handlesTickets(person) && (
        <>
          <Route path="approvals" element={<ApprovalsPage />} />
          <Route path="handoffs" element={<HandoffsPage />} />
          <Route path="articles/new" element={<ArticleEditor />} />
          <Route path="articles/:slug/edit" element={<ArticleEditor />} />
          <Route path="reports" element={<ReportsPage />} />
        </>
      )}
      {person.role === 'operator' && (
        <>
          <Route path="console/*" element={<ConsoleArea />} />
          <Route path="settings/*" element={<SettingsArea />} />
        </>
      )}
      <Route path="*" element={<NotFound />} />
    </Route>
  );
}

export function App() {
  const query = useResource<Session>('/api/session');
  const [visitorLanguage, setVisitorLanguage] = useState(browserLanguage);
  const language = query.data?.person?.language ?? visitorLanguage;
  const timeZone = query.data?.person?.timeZone ?? query.data?.timeZone ?? 'UTC';
  const locale = useMemo(() => createLocale(language, timeZone), [language, timeZone]);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <LocaleContext value={locale}>
      <Toasts>
        <Loaded query={query}>
          {(session) => (
            <SessionContext value={session}>
              <Routes>
                <Route element={<Doorway onLanguage={setVisitorLanguage} />}>
                  <Route path="join/:token" element={<JoinPage />} />
                  <Route path="forgotten" element={<ForgottenPage />} />
                  <Route path="recovery" element={<RecoveryPage />} />
                  {!session.person && <Route path="*" element={<SignInPage />} />}
                </Route>
                {session.person && pagesFor(session.person)}
              </Routes>
            </SessionContext>
          )}
        </Loaded>
      </Toasts>
    </LocaleContext>
  );
}
