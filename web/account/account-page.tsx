import { KeyRound, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ApiToken } from '../../server/protocol/sign-in.ts';
import { useResource } from '../client/queries.ts';
import { usePerson } from '../client/session.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { DownloadButton } from '../ui/download-button.tsx';
import { Page } from '../ui/page.tsx';
import { columnClass, Section } from '../ui/section.tsx';
import { Loaded } from '../ui/states.tsx';
import { Ago } from '../ui/time.tsx';
import { useLocale } from '../words/locale.ts';
import { PasswordDialog, passwordPath } from './password-dialog.tsx';
import { NewTokenDialog, RevokeDialog, tokensPath } from './token-dialogs.tsx';
import { useAccountWords } from './words.ts';

function TokenRow({ token, onRevoke }: { token: ApiToken; onRevoke: () => void }) {
  const { format } = useLocale();
  const names = useAccountWords();
  const { name, lastUsedAt, expiresAt } = token;
  return (
    <div className="flex items-center gap-3 py-3 pr-2 pl-4">
      <div className="min-w-0 flex-1">
        <p className="truncate font-medium">{name}</p>
        <p className="text-muted text-sm">
          {lastUsedAt ? names.used : names.unused} {lastUsedAt && <Ago at={lastUsedAt} />} ·{' '}
          {expiresAt ? names.expires(format.day(expiresAt)) : names.lasts}
        </p>
      </div>
      <IconButton icon={Trash2} label={names.revokeNamed(name)} onClick={onRevoke} />
    </div>
  );
}

export default function AccountPage() {
  const { words } = useLocale();
  const names = useAccountWords();
  const { name, email, role } = usePerson();
  const query = useResource<{ tokens: ApiToken[] }>(tokensPath);
  const hasPassword = useResource<{ isSet: boolean }>(passwordPath).data?.isSet;
  const [changing, setChanging] = useState(false);
  const [adding, setAdding] = useState(false);
  const [revoking, setRevoking] = useState<ApiToken | null>(null);
  const addButton = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {names.add}
    </Button>
  );

  return (
    <Page title={names.title}>
      <div className={`${columnClass} gap-8`}>
        <div className="flex flex-wrap items-center gap-3">
          <Avatar name={name} size="large" />
          <div className="min-w-0 flex-1 basis-40">
            <p className="flex items-center gap-2 font-medium">
              {name} <Badge tone={role === 'employee' ? 'neutral' : 'accent'}>{words.roles[role]}</Badge>
            </p>
            <p className="truncate text-muted text-sm">{email}</p>
          </div>
          {hasPassword && (
            <Button icon={KeyRound} onClick={() => setChanging(true)}>
              {names.password.change}
            </Button>
          )}
        </div>
        <Section title={names.tokens} lead={names.lead} tools={addButton}>
          <Loaded query={query}>
            {({ tokens }) =>
              tokens.length === 0 ? (
                <p className="p-6 text-center text-muted">{names.none}</p>
              ) : (
                tokens.map((token) => <TokenRow key={token.id} token={token} onRevoke={() => setRevoking(token)} />)
              )
            }
          </Loaded>
        </Section>
        <Section title={names.data} lead={names.dataLead}>
          <div className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
            <p className="flex-1 basis-56">{names.dataContents}</p>
            <DownloadButton path="/api/me/export">{names.download}</DownloadButton>
          </div>
        </Section>
      </div>
      {changing && <PasswordDialog onClose={() => setChanging(false)} />}
      {adding && <NewTokenDialog onClose={() => setAdding(false)} />}
      {revoking && <RevokeDialog token={revoking} onClose={() => setRevoking(null)} />}
    </Page>
  );
}
