import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { remove } from '../client/api.ts';
import { useChange } from '../client/change.ts';
import { pathsChangedBy } from '../client/queries.ts';
import { IconButton } from '../ui/button.tsx';
import { RemovalDialog } from '../ui/modal.tsx';
import { useToast } from '../ui/toast.tsx';
import { useSettingsWords } from './words.ts';

export function useSave<Values = void>(call: (values: Values) => Promise<unknown>, onSaved?: () => void) {
  const names = useSettingsWords();
  const toast = useToast();
  function onDone() {
    toast(names.saved);
    onSaved?.();
  }
  return useChange(pathsChangedBy({ kind: 'settings' }), call, { onDone });
}

/** What was typed with commas, in either language, or on several lines. */
export const splitList = (text: string) =>
  text
    .split(/[,，、;；\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

function RemoveDialog({ name, path, onClose }: { name: string; path: string; onClose: () => void }) {
  const names = useSettingsWords();
  const removal = useSave(() => remove(path), onClose);
  return (
    <RemovalDialog
      title={names.removeNamed(name)}
      description={names.removeLead}
      onClose={onClose}
      submit={names.remove}
      removal={removal}
    />
  );
}

interface RowProps {
  name: string;
  /** Its address in the API. Without one, it cannot be removed. */
  path?: string;
  onEdit: () => void;
  children: ReactNode;
}

/** A team or a site in its list. */
export function Row({ name, path, onEdit, children }: RowProps) {
  const names = useSettingsWords();
  const [removing, setRemoving] = useState(false);
  return (
    <li className="row flex items-center pr-2">
      <button
        type="button"
        aria-haspopup="dialog"
        className="grid min-w-0 flex-1 gap-1 rounded-xl px-4 py-3 text-left -outline-offset-2"
        onClick={onEdit}
      >
        {children}
      </button>
      {path && <IconButton icon={Trash2} label={names.removeNamed(name)} onClick={() => setRemoving(true)} />}
      {path && removing && <RemoveDialog name={name} path={path} onClose={() => setRemoving(false)} />}
    </li>
  );
}
