import { BookOpen, ChevronRight } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { Link } from 'react-router';
import type { Views } from '../../../server/protocol/chat.ts';
import type { Service } from '../../../server/protocol/desk.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { Ago } from '../../ui/time.tsx';
import { useLocale } from '../../words/locale.ts';

const Markdown = lazy(() => import('../../ui/markdown.tsx'));

const serviceTones: Record<Service['state'], Tone> = {
  up: 'good',
  degraded: 'warn',
  down: 'danger',
  maintenance: 'accent',
};

/** The best article with its answering passage, then the titles of the others. */
export function ArticlesCard({ articles }: Views['articles']) {
  if (articles.length === 0) return null;
  return (
    <ul className="card divide-y overflow-hidden">
      {articles.map(({ slug, title, passage }, rank) => (
        <li key={slug}>
          <Link to={`/articles/${slug}`} className="row flex items-center gap-2.5 px-4 py-2.5 font-medium">
            <BookOpen className={rank === 0 ? 'text-accent-ink' : 'text-muted'} />
            {title}
            <ChevronRight className="ml-auto text-muted" />
          </Link>
          {rank === 0 && (
            <div className="px-4 pt-1 pb-4">
              <Suspense fallback={<p className="typed">{passage}</p>}>
                <Markdown>{passage}</Markdown>
              </Suspense>
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

export function ServicesCard({ services }: Views['services']) {
  const { words } = useLocale();
  if (services.length === 0) return null;
  return (
    <ul className="card divide-y">
      {services.map(({ name, state, note, since }) => (
        <li key={name} className="px-4 py-2.5">
          <p className="flex items-center gap-2.5">
            <span className="mr-auto font-medium">{name}</span>
            {state !== 'up' && <Ago at={since} className="text-muted text-xs" />}
            <Badge tone={serviceTones[state]}>{words.views.services[state]}</Badge>
          </p>
          {note && <p className="typed mt-1 text-muted text-sm">{note}</p>}
        </li>
      ))}
    </ul>
  );
}
