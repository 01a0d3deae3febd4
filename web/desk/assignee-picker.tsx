import { useState } from 'react';
import { useResource } from '../client/queries.ts';
import { type Option, SearchInput } from '../ui/fields.tsx';
import { useSettled } from '../ui/settled.ts';
import { Loaded } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';

/** Gives its form an `assignee` field. */
export function AssigneePicker() {
  const names = useLocale().words.ticket;
  const [typed, setTyped] = useState('');
  const query = useResource<{ assignees: Option[] }>('/api/assignees', { name: useSettled(typed).trim() });

  return (
    <div className="grid gap-2">
      <SearchInput label={names.findAssignee} value={typed} onChange={({ target }) => setTyped(target.value)} />
      <div role="radiogroup" aria-label={names.assignee} className="h-52 overflow-y-auto">
        <Loaded query={query}>
          {({ assignees }) =>
            assignees.length === 0 ? (
              <p className="p-2.5 text-muted">{names.noAssignee}</p>
            ) : (
              assignees.map(({ value, label }) => (
                <label
                  key={value}
                  className="row flex cursor-pointer items-center gap-2.5 rounded-lg px-2.5 py-1.5 has-checked:bg-accent-soft"
                >
                  <input type="radio" name="assignee" value={value} required className="accent-accent" />
                  {label}
                </label>
              ))
            )
          }
        </Loaded>
      </div>
    </div>
  );
}
