import { Outlet } from 'react-router';
import { type Language, languages } from '../../server/protocol/basics.ts';
import { useSession } from '../client/session.ts';
import { Logo } from '../ui/avatar.tsx';
import { Segments } from '../ui/fields.tsx';
import { useTitle } from '../ui/page.tsx';
import { languageNames, useLocale } from '../words/locale.ts';

export const languageOptions = languages.map((value) => ({ value, label: languageNames[value] }));

/** The frame of the pages that need no account. */
export function Doorway({ onLanguage }: { onLanguage: (language: Language) => void }) {
  const { words, language } = useLocale();
  const { person } = useSession();
  return (
    <main className="mx-auto flex min-h-dvh w-full max-w-108 flex-col items-center justify-center gap-6 px-4 py-10">
      <Logo className="size-11" />
      <Outlet />
      {!person && (
        <Segments label={words.nav.language} options={languageOptions} value={language} onChange={onLanguage} />
      )}
    </main>
  );
}

export function Welcome({ title, lead }: { title: string; lead: string }) {
  useTitle(title);
  return (
    <div className="text-center">
      <h1 className="font-semibold text-2xl tracking-tight">{title}</h1>
      <p className="mt-1.5 text-balance text-muted">{lead}</p>
    </div>
  );
}
