import { Lock } from 'lucide-react';
import type { HistoryEntry } from '../../server/protocol/tickets.ts';
import { useLocale } from '../words/locale.ts';
import { Avatar } from './avatar.tsx';
import { Badge } from './badge.tsx';
import { classes } from './classes.ts';
import { Files } from './files.tsx';
import { Text } from './text.tsx';
import { Ago } from './time.tsx';

function Entry({ entry }: { entry: HistoryEntry }) {
  const { words } = useLocale();
  return (
    <li className="group relative flex gap-3 pb-4 last:pb-0">
      <span className="absolute top-6 bottom-1 left-2.5 border-l group-last:hidden" />
      <span className="grid size-5 shrink-0 place-items-center">
        {entry.text && entry.actor ? (
          <Avatar name={entry.actor.name} size="small" />
        ) : (
          <span className="size-2 rounded-full border-2 border-edge" />
        )}
      </span>
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-2">
        <p className="flex items-baseline justify-between gap-3 text-muted text-sm">
          <span className="wrap-anywhere">{entry.summary}</span>
          <Ago at={entry.at} className="shrink-0 text-xs" />
        </p>
        {entry.text && (
          <div className={classes('card px-3.5 py-2.5', entry.internal && 'border-warn-ink/30 bg-warn-soft')}>
            {entry.internal && (
              <p className="mb-0.5 -ml-1.5">
                <Badge tone="warn" icon={Lock}>
                  {words.ticket.note}
                </Badge>
              </p>
            )}
            <Text>{entry.text}</Text>
          </div>
        )}
        <Files files={entry.files} />
      </div>
    </li>
  );
}

export function Timeline({ history }: { history: HistoryEntry[] }) {
  return (
    <ol>
      {history.map((entry, place) => (
        <Entry key={place} entry={entry} />
      ))}
    </ol>
  );
}
