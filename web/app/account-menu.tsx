import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ChevronsUpDown, KeyRound, LogOut } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { Language } from '../../server/protocol/basics.ts';
import { patch, post } from '../client/api.ts';
import { usePerson } from '../client/session.ts';
import { forgetUnsent } from '../client/storage.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Menu, MenuChoice, MenuItem } from '../ui/menu.tsx';
import { useToast } from '../ui/toast.tsx';
import { useLocale } from '../words/locale.ts';
import { languageOptions } from './doorway.tsx';
import { chooseTheme, savedTheme, themes } from './theme.ts';
import { useAppWords } from './words.ts';

export function AccountMenu() {
  const { words, language } = useLocale();
  const person = usePerson();
  const queries = useQueryClient();
  const names = useAppWords();
  const navigate = useNavigate();
  const toast = useToast();
  const [theme, setTheme] = useState(savedTheme);

  const switchLanguage = useMutation({
    mutationFn: (language: Language) => patch('/api/me', { language }),
    // The server writes histories, articles and starters in the reader's language.
    onSuccess: () => queries.invalidateQueries(),
    onError: toast,
  });
  const signOut = useMutation({
    mutationFn: () => post('/api/auth/sign-out'),
    onSuccess() {
      forgetUnsent();
      location.assign('/');
    },
    onError: toast,
  });

  return (
    <Menu
      trigger={
        <button type="button" className="flex items-center gap-2.5 rounded-lg p-1.5 text-left hover:bg-ink/5">
          <Avatar name={person.name} />
          <span className="min-w-0 flex-1 max-md:sr-only">
            <span className="block truncate font-medium text-sm">{person.name}</span>
            <span className="block text-muted text-xs">{words.roles[person.role]}</span>
          </span>
          <span className="sr-only">{words.nav.account}</span>
          <ChevronsUpDown className="text-muted max-md:hidden" />
        </button>
      }
    >
      <MenuChoice
        label={words.nav.language}
        options={languageOptions}
        value={language}
        onChange={switchLanguage.mutate}
      />
      <MenuChoice
        label={words.nav.theme}
        options={themes.map((value) => ({ value, label: words.nav.themes[value] }))}
        value={theme}
        onChange={(chosen) => {
          chooseTheme(chosen);
          setTheme(chosen);
        }}
      />
      <MenuItem icon={KeyRound} onSelect={() => navigate('/account')}>
        {names.account}
      </MenuItem>
      <MenuItem icon={LogOut} onSelect={signOut.mutate}>
        {words.nav.signOut}
      </MenuItem>
    </Menu>
  );
}
