import { useParams } from 'react-router';
import type { Article } from '../../server/protocol/desk.ts';
import { useResource } from '../client/queries.ts';
import Markdown from '../ui/markdown.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';

export default function ArticlePage() {
  const { words } = useLocale();
  const { slug = '' } = useParams();
  const query = useResource<Article>(`/api/articles/${encodeURIComponent(slug)}`);
  return (
    <Page title={query.data?.title ?? slug} parent={{ to: '/', title: words.nav.chat }}>
      <Loaded query={query}>
        {({ title, body }) => (
          <article className="mx-auto w-full max-w-2xl px-4 py-8 text-lg leading-relaxed md:px-6 md:py-12">
            <h1 className="mb-5 font-semibold text-2xl tracking-tight md:text-3xl">{title}</h1>
            <Markdown>{body}</Markdown>
          </article>
        )}
      </Loaded>
    </Page>
  );
}
