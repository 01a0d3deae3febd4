import type { UseQueryResult } from '@tanstack/react-query';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ArticleHit } from '../../server/protocol/desk.ts';
import type { TicketSummary } from '../../server/protocol/tickets.ts';
import { useResource } from '../client/queries.ts';
import { TicketLine } from '../ui/ticket.tsx';
import { useLocale } from '../words/locale.ts';
import { Panel } from './panel.tsx';
import { useTicketWords } from './words.ts';

interface SuggestionsProps {
  title: string;
  none: string;
  query: UseQueryResult;
  children?: ReactNode[];
}

function Suggestions({ title, none, query, children = [] }: SuggestionsProps) {
  const { common } = useLocale().words;
  const whyNone = (query.isPending && common.loading) || (query.isError && common.loadFailed) || none;
  return (
    <Panel title={title}>
      {children.length > 0 ? <ul className="-mx-2 -my-1">{children}</ul> : <p className="text-muted">{whyNone}</p>}
    </Panel>
  );
}

export function Related({ ticket: { key } }: { ticket: TicketSummary }) {
  const names = useTicketWords().related;
  const similar = useResource<{ tickets: TicketSummary[] }>(`/api/tickets/${key}/similar`);
  const articles = useResource<{ articles: ArticleHit[] }>(`/api/tickets/${key}/articles`);
  return (
    <>
      <Suggestions title={names.articles} none={names.noArticles} query={articles}>
        {articles.data?.articles.map(({ slug, title }) => (
          <li key={slug}>
            <Link to={`/articles/${slug}`} className="row flex gap-2 rounded-lg px-2 py-1.5 font-medium">
              <BookOpen className="mt-0.5 text-muted" /> {title}
            </Link>
          </li>
        ))}
      </Suggestions>
      <Suggestions title={names.tickets} none={names.noTickets} query={similar}>
        {similar.data?.tickets.map((ticket) => (
          <li key={ticket.key}>
            <TicketLine ticket={ticket} className="rounded-lg p-2" />
          </li>
        ))}
      </Suggestions>
    </>
  );
}
