import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Pencil, ThumbsDown, ThumbsUp, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import type { ArticleDetail } from '../../server/protocol/knowledge.ts';
import { post, remove } from '../client/api.ts';
import { refetch, useResource } from '../client/queries.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { articlePath, FeedbackCount } from '../knowledge/article-facts.tsx';
import { useWords } from '../knowledge/words.ts';
import { Badge } from '../ui/badge.tsx';
import { Button, buttonClass, IconButton } from '../ui/button.tsx';
import Markdown from '../ui/markdown.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Ago } from '../ui/time.tsx';
import { useToast } from '../ui/toast.tsx';
import { useLocale } from '../words/locale.ts';

function DidItHelp({ slug, helped }: ArticleDetail) {
  const names = useWords().articles;
  const { common } = useLocale().words;
  const queries = useQueryClient();
  const path = `/api${articlePath(slug)}`;
  const voting = useMutation({
    mutationFn: (vote: boolean) => post(`${path}/feedback`, { helped: vote }),
    onSuccess: () => refetch(queries, path),
    onError: useToast(),
  });
  return (
    <div className="mt-10 flex flex-wrap items-center gap-2 border-t pt-5 text-base">
      <p className="mr-1 font-medium">{names.didItHelp}</p>
      {[true, false].map((vote) => (
        <Button
          key={String(vote)}
          icon={vote ? ThumbsUp : ThumbsDown}
          aria-pressed={helped === vote}
          className="aria-pressed:border-accent-ink aria-pressed:bg-accent-soft aria-pressed:text-accent-ink"
          onClick={() => voting.mutate(vote)}
        >
          {vote ? common.yes : common.no}
        </Button>
      ))}
      <p role="status" className="ml-1 text-muted text-sm">
        {voting.isSuccess && names.thanks}
      </p>
    </div>
  );
}

function DeleteDialog({ slug, title, onClose }: ArticleDetail & { onClose: () => void }) {
  const words = useWords();
  const [queries, navigate, toast] = [useQueryClient(), useNavigate(), useToast()];
  const deleting = useMutation({
    mutationFn: () => remove(`/api${articlePath(slug)}`),
    async onSuccess() {
      await refetch(queries, '/api/articles');
      toast(words.articles.deleted);
      navigate('/articles');
    },
  });
  return (
    <Modal title={words.articles.deleteTitle} description={title} onClose={onClose}>
      <ModalForm submit={words.delete} look="danger" saving={deleting} onSubmit={() => deleting.mutate()}>
        <p>{words.articles.deleteHint}</p>
      </ModalForm>
    </Modal>
  );
}

export default function ArticlePage() {
  const words = useWords();
  const { language } = useLocale();
  const person = usePerson();
  const { slug = '' } = useParams();
  const query = useResource<ArticleDetail>(`/api${articlePath(slug)}`);
  const [deleting, setDeleting] = useState(false);
  const tools = query.isSuccess && handlesTickets(person) && (
    <>
      <IconButton icon={Trash2} label={words.delete} onClick={() => setDeleting(true)} />
      <Link to={`${articlePath(slug)}/edit`} className={`${buttonClass()} whitespace-nowrap`}>
        <Pencil /> {words.edit}
      </Link>
    </>
  );

  return (
    <Page title={query.data?.title ?? slug} parent={{ to: '/articles', title: words.articles.title }} tools={tools}>
      <Loaded query={query}>
        {(article) => (
          <article className="mx-auto w-full max-w-2xl px-4 py-8 text-lg leading-relaxed md:px-6 md:py-12">
            <h1 lang={article.language} className="wrap-anywhere font-semibold text-2xl tracking-tight md:text-3xl">
              {article.title}
            </h1>
            <p className="mt-2 mb-6 flex flex-wrap items-center gap-3 text-muted text-xs">
              <span>
                {words.articles.updated} <Ago at={article.updatedAt} />
              </span>
              <FeedbackCount feedback={article.feedback} />
              {article.language !== language && <Badge tone="neutral">{words.articles.only[article.language]}</Badge>}
            </p>
            <div lang={article.language}>
              <Markdown>{article.body}</Markdown>
            </div>
            <DidItHelp key={slug} {...article} />
            {deleting && <DeleteDialog {...article} onClose={() => setDeleting(false)} />}
          </article>
        )}
      </Loaded>
    </Page>
  );
}
