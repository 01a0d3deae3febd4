import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, useDeferredValue, useId, useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { type Language, languages } from '../../server/protocol/basics.ts';
import { type ArticleSource, type ArticleText, articleLimits } from '../../server/protocol/knowledge.ts';
import { get, hasStatus, post } from '../client/api.ts';
import { refetch, useResource } from '../client/queries.ts';
import { usePerson } from '../client/session.ts';
import { keepUnsent, readUnsent } from '../client/storage.ts';
import { Button, buttonClass } from '../ui/button.tsx';
import { Input, Labelled, Segments, TextArea } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import Markdown from '../ui/markdown.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded, Loading, Problem } from '../ui/states.tsx';
import { useToast } from '../ui/toast.tsx';
import { languageNames, useLocale } from '../words/locale.ts';
import { articlePath } from './article-facts.tsx';
import { splitList } from './lists.ts';
import { useWords } from './words.ts';

/** `version` is the one that the writing started from. */
type Draft = Record<Language, ArticleText> & { keywords: string; phrasings: string; version?: number };

const BLANK = { title: '', body: '' };

const draftOf = (source?: ArticleSource): Draft => ({
  en: source?.en ?? BLANK,
  zh: source?.zh ?? BLANK,
  keywords: source?.keywords?.join(', ') ?? '',
  phrasings: source?.phrasings?.join('\n') ?? '',
  version: source?.version,
});

const partsWritten = ({ title, body }: ArticleText) => [title, body].filter((part) => part.trim()).length;

const linesOf = (text: string) => text.split('\n').filter((line) => line.trim());

/** Enter starts a line, and does not send the form. */
const keepEnter = (event: KeyboardEvent) => event.key === 'Enter' && event.stopPropagation();

function Preview({ label, text, children }: { label: string; text: ArticleText; children?: ReactNode }) {
  const { title, body } = useDeferredValue(text);
  const id = useId();
  return (
    <section aria-labelledby={id} className="card min-w-0 p-4 md:p-6">
      <p id={id} className="mb-3 font-medium text-muted text-xs">
        {label}
      </p>
      {title && <h2 className="wrap-anywhere mb-3 font-semibold text-xl tracking-tight">{title}</h2>}
      <Markdown>{body}</Markdown>
      {children}
    </section>
  );
}

function Editor({ source }: { source?: ArticleSource }) {
  const words = useWords();
  const names = words.editor;
  const locale = useLocale();
  const [queries, navigate, toast] = [useQueryClient(), useNavigate(), useToast()];
  const path = source ? articlePath(source.slug) : '/articles';
  const draftKey = `${usePerson().id}.article${path}`;
  const [restored, setRestored] = useState(() => readUnsent<Draft>(localStorage, draftKey));
  const [draft, setDraft] = useState(restored ?? draftOf(source));
  const [language, setLanguage] = useState(() =>
    partsWritten(draft[locale.language])
      ? locale.language
      : (languages.find((each) => draft[each].body) ?? locale.language),
  );
  const [theirs, setTheirs] = useState<ArticleSource | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const text = draft[language];

  const saving = useMutation({
    mutationFn(version?: number) {
      const [en, zh] = [draft.en, draft.zh].map((each) => (partsWritten(each) ? each : undefined));
      const [keywords, phrasings] = [splitList(draft.keywords), linesOf(draft.phrasings)];
      return post<{ slug: string }>(`/api${path}`, { en, zh, keywords, phrasings, version });
    },
    async onSuccess({ slug }) {
      keepUnsent(localStorage, draftKey, null);
      await refetch(queries, `/api${articlePath(slug)}`);
      toast(names.saved);
      navigate(articlePath(slug));
    },
    async onError(error) {
      if (source && hasStatus(error, 409)) setTheirs(await get<ArticleSource>(`/api${path}/source`));
    },
  });

  function change(fields: Partial<Draft>) {
    setDraft({ ...draft, ...fields });
    keepUnsent(localStorage, draftKey, { ...draft, ...fields });
  }
  function startFrom(saved?: ArticleSource) {
    keepUnsent(localStorage, draftKey, null);
    setDraft(draftOf(saved));
    setRestored(null);
    setTheirs(null);
    saving.reset();
  }
  function save(version?: number) {
    const halfDone = languages.find((each) => partsWritten(draft[each]) === 1);
    setProblem(halfDone ? names.incomplete(languageNames[halfDone]) : null);
    if (halfDone) setLanguage(halfDone);
    else saving.mutate(version);
  }

  const languageOptions = languages.map((value) => ({ value, label: languageNames[value] }));
  return (
    <div className="mx-auto grid w-full max-w-6xl grid-cols-1 items-start gap-6 p-4 md:p-8 lg:grid-cols-2">
      <Form className="grid grid-cols-1 gap-4" busy={saving.isPending} onSubmit={() => save(draft.version)}>
        <div className="flex items-center justify-between gap-3">
          <h1 className="font-semibold text-lg">{source ? words.edit : words.articles.write}</h1>
          <Segments label={names.language} options={languageOptions} value={language} onChange={setLanguage} />
        </div>
        {restored && (
          <p className="rounded-lg bg-accent-soft px-3 py-2 text-sm">
            {names.restored}{' '}
            <button type="button" className="link" onClick={() => startFrom(source)}>
              {names.discard}
            </button>
          </p>
        )}
        <Labelled label={names.title}>
          {({ id }) => (
            <Input
              id={id}
              lang={language}
              maxLength={articleLimits.title}
              value={text.title}
              onChange={({ target }) => change({ [language]: { ...text, title: target.value } })}
            />
          )}
        </Labelled>
        <Labelled label={names.body} hint={names.bodyHint}>
          {(control) => (
            <TextArea
              {...control}
              required={false}
              lang={language}
              className="control max-h-[45dvh] min-h-64 font-mono text-sm"
              value={text.body}
              onChange={({ target }) => change({ [language]: { ...text, body: target.value } })}
              onKeyDown={keepEnter}
            />
          )}
        </Labelled>
        <Labelled label={names.keywords} hint={names.keywordsHint} optional>
          {(control) => (
            <Input {...control} value={draft.keywords} onChange={({ target }) => change({ keywords: target.value })} />
          )}
        </Labelled>
        <Labelled label={names.phrasings} hint={names.phrasingsHint} optional>
          {(control) => (
            <TextArea
              {...control}
              className="control max-h-48 min-h-20"
              value={draft.phrasings}
              onChange={({ target }) => change({ phrasings: target.value })}
              onKeyDown={keepEnter}
            />
          )}
        </Labelled>
        <Problem error={problem ?? saving.error} />
        {theirs ? (
          <div className="flex flex-wrap justify-end gap-2">
            <Button onClick={() => startFrom(theirs)}>{names.takeTheirs}</Button>
            <Button look="danger" busy={saving.isPending} onClick={() => save(theirs.version)}>
              {names.keepMine}
            </Button>
          </div>
        ) : (
          <div className="flex justify-end gap-2">
            <Link to={path} className={buttonClass()}>
              {locale.words.common.cancel}
            </Link>
            <Button type="submit" look="primary" busy={saving.isPending}>
              {words.save}
            </Button>
          </div>
        )}
      </Form>
      {theirs ? (
        <Preview label={names.theirs} text={theirs[language] ?? BLANK} />
      ) : (
        <Preview label={names.preview} text={text}>
          {!partsWritten(text) && <p className="text-muted">{names.nothingYet}</p>}
        </Preview>
      )}
    </div>
  );
}

function SavedArticle({ slug }: { slug: string }) {
  const query = useResource<ArticleSource>(`/api${articlePath(slug)}/source`);
  // A copy from an earlier visit would be a stale version to start from.
  if (!query.isFetchedAfterMount) return <Loading />;
  return <Loaded query={query}>{(source) => <Editor source={source} />}</Loaded>;
}

export default function ArticleEditor() {
  const { articles } = useWords();
  const { slug } = useParams();
  return (
    <Page title={slug ?? articles.write} parent={{ to: '/articles', title: articles.title }}>
      {slug ? <SavedArticle key={slug} slug={slug} /> : <Editor />}
    </Page>
  );
}
