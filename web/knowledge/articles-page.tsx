import { BookOpen, Plus, SearchX, Upload } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link, useNavigationType, useSearchParams } from 'react-router';
import type { ArticleList, ArticleSummary } from '../../server/protocol/knowledge.ts';
import { useResource } from '../client/queries.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { Badge } from '../ui/badge.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { SearchInput } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { useSettled } from '../ui/settled.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { articlePath, FeedbackCount } from './article-facts.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { useWords } from './words.ts';

const PAGE_SIZE = 50;

function ArticleRow({ slug, title, excerpt, languages: [first, second], feedback }: ArticleSummary) {
  const names = useWords().articles;
  const { language } = useLocale();
  // Handlers see what still wants translating. Others need to know only when it is not in their language.
  const only = !second && (feedback || first !== language) && first;
  return (
    <li>
      <Link to={articlePath(slug)} className="row block px-4 py-3">
        <span className="flex items-center gap-2.5">
          <span className="wrap-anywhere mr-auto font-medium">{title}</span>
          <FeedbackCount feedback={feedback} />
          {only && <Badge tone="neutral">{names.only[only]}</Badge>}
        </span>
        <span className="wrap-anywhere mt-0.5 line-clamp-2 text-muted text-sm">{excerpt}</span>
      </Link>
    </li>
  );
}

function Nothing({ searched }: { searched: boolean }) {
  const names = useWords().articles;
  if (!searched) return <Empty icon={BookOpen} title={names.none} hint={names.noneHint} />;
  return (
    <Empty icon={SearchX} title={names.nothingFits} hint={names.nothingFitsHint}>
      <Link to="/" className={buttonClass()}>
        {names.ask}
      </Link>
    </Empty>
  );
}

export default function ArticlesPage() {
  const words = useWords();
  const names = words.articles;
  const person = usePerson();
  const [address, setAddress] = useSearchParams();
  const q = address.get('q') ?? '';
  const skip = Math.max(0, Number.parseInt(address.get('skip') ?? '', 10) || 0);
  const [typed, setTyped] = useState(q);
  const isTyping = useNavigationType() === 'REPLACE';
  const [importing, setImporting] = useState(false);
  const query = useResource<ArticleList>('/api/articles', {
    q: useSettled(q),
    skip: String(skip),
    limit: String(PAGE_SIZE),
  });

  useEffect(() => {
    if (!isTyping) setTyped(q);
  }, [isTyping, q]);

  function search(text: string) {
    setTyped(text);
    setAddress(text.trim() ? { q: text } : {}, { replace: true });
  }
  const turnTo = (first: number) => setAddress(first > 0 ? { skip: String(first) } : {});
  const tools = handlesTickets(person) && (
    <>
      <Button icon={Upload} onClick={() => setImporting(true)}>
        {words.importing.open}
      </Button>
      <Link to="/articles/new" className={buttonClass('primary')}>
        <Plus /> {names.write}
      </Link>
    </>
  );

  return (
    <Page title={names.title} tools={tools}>
      <div className="mx-auto flex w-full max-w-3xl flex-1 flex-col gap-3 p-4 md:p-8">
        <SearchInput label={names.search} value={typed} onChange={(event) => search(event.target.value)} />
        <Loaded query={query}>
          {({ articles, total }) => (
            <>
              <p role="status" className={total > 0 ? 'px-1 text-muted text-xs' : 'sr-only'}>
                {names.found(total)}
              </p>
              {total === 0 && <Nothing searched={q !== ''} />}
              {articles.length > 0 && (
                <ul className="card shrink-0 divide-y overflow-hidden">
                  {articles.map((article) => (
                    <ArticleRow key={article.slug} {...article} />
                  ))}
                </ul>
              )}
              {(skip > 0 || total > PAGE_SIZE) && (
                <div className="flex justify-between">
                  <Button disabled={skip === 0} onClick={() => turnTo(skip - PAGE_SIZE)}>
                    {names.previous}
                  </Button>
                  <Button disabled={skip + PAGE_SIZE >= total} onClick={() => turnTo(skip + PAGE_SIZE)}>
                    {names.next}
                  </Button>
                </div>
              )}
            </>
          )}
        </Loaded>
      </div>
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </Page>
  );
}
