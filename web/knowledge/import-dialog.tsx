import { useMutation, useQueryClient } from '@tanstack/react-query';
import { FileText, FolderOpen, type LucideIcon } from 'lucide-react';
import { useRef, useState } from 'react';
import { type ImportReport, isArticleFile } from '../../server/protocol/knowledge.ts';
import { post } from '../client/api.ts';
import { refetch } from '../client/queries.ts';
import { Button } from '../ui/button.tsx';
import { Modal } from '../ui/modal.tsx';
import { Problem } from '../ui/states.tsx';
import { useWords } from './words.ts';

/** A file's path inside the folder that was chosen. */
const pathOf = (file: File) => file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name;

interface PickerProps {
  icon: LucideIcon;
  label: string;
  folder?: boolean;
  busy: boolean;
  onPick: (files: File[]) => void;
}

function Picker({ icon, label, folder, busy, onPick }: PickerProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} disabled={busy} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        {...(folder ? { webkitdirectory: '' } : { accept: '.md,.markdown,.txt,.html,.htm,.csv,.tsv' })}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])].filter((file) => !folder || isArticleFile(pathOf(file))));
          // So that the same files can be chosen again, once they are mended.
          target.value = '';
        }}
      />
    </>
  );
}

function Report({ report }: { report: ImportReport }) {
  const names = useWords().importing;
  const { problems } = report;
  return (
    <>
      <p className="font-medium">{names.tally(report)}</p>
      {problems.length > 0 && (
        <div className="mt-2 rounded-lg bg-warn-soft px-3 py-2 text-sm text-warn-ink">
          <p className="font-semibold">{names.leftOut(problems.length)}</p>
          <ul className="mt-1 grid gap-1.5">
            {problems.map(({ file, row, message }) => (
              <li key={`${file} ${row}`} className="wrap-anywhere">
                <span className="block font-medium">{row ? `${file} · ${names.row(row)}` : file}</span>
                {message}
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const names = useWords().importing;
  const queries = useQueryClient();
  const [overwrite, setOverwrite] = useState(false);
  const [foundNone, setFoundNone] = useState(false);
  const sending = useMutation({
    mutationFn(files: File[]) {
      const form = new FormData();
      for (const file of files) form.append('files', file, pathOf(file));
      return post<ImportReport>(`/api/articles/import?overwrite=${overwrite}`, form);
    },
    onSettled: () => refetch(queries, '/api/articles'),
  });
  function send(files: File[]) {
    setFoundNone(files.length === 0);
    if (files.length > 0) sending.mutate(files);
    else sending.reset();
  }

  return (
    <Modal title={names.title} description={names.description} onClose={onClose}>
      <div className="grid grid-cols-2 gap-2">
        <Picker icon={FileText} label={names.files} busy={sending.isPending} onPick={send} />
        <Picker icon={FolderOpen} label={names.folder} folder busy={sending.isPending} onPick={send} />
      </div>
      <label className="mt-3 flex items-center gap-2 text-sm">
        <input
          type="checkbox"
          className="size-4 accent-accent"
          checked={overwrite}
          onChange={() => setOverwrite(!overwrite)}
        />
        {names.overwrite}
      </label>
      <Problem className="mt-4" error={foundNone ? names.noFiles : sending.error} />
      <div role="status" className="not-empty:mt-4 not-empty:border-t not-empty:pt-4">
        {sending.isPending && names.working}
        {sending.data && <Report report={sending.data} />}
      </div>
    </Modal>
  );
}
