import { FileSpreadsheet, Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { type ImportKind, importKinds, importLimits } from '../../../server/protocol/imports.ts';
import { Button } from '../../ui/button.tsx';
import { DownloadButton } from '../../ui/download-button.tsx';
import { Segments } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Section, Sections } from '../../ui/section.tsx';
import { Problem } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { Review } from './review.tsx';
import { useImportWords } from './words.ts';

export default function ImportPage() {
  const words = useImportWords();
  const { format } = useLocale();
  const [kind, setKind] = useState<ImportKind>('people');
  // Each choice of a file is numbered, because the same one may be chosen again once it is mended.
  const [chosen, setChosen] = useState<{ file: File; number: number }>();
  const file = chosen?.file;
  const isTooLarge = file && file.size > importLimits.bytes;
  const kinds = importKinds.map((value) => ({ value, label: words.kinds[value] }));

  return (
    <Page title={words.title}>
      <Sections>
        <Section
          title={words.choose.title}
          lead={words.choose.lead}
          tools={<Segments label={words.choose.what} options={kinds} value={kind} onChange={setKind} />}
        >
          <FilePicker
            kind={kind}
            file={file}
            onPick={(picked) => setChosen({ file: picked, number: (chosen?.number ?? 0) + 1 })}
          />
        </Section>
        {isTooLarge && <Problem error={words.choose.tooLarge(format.bytes(importLimits.bytes))} />}
        {file && !isTooLarge && <Review key={`${kind} ${chosen.number}`} kind={kind} file={file} />}
        <Section title={words.exporting.title} lead={words.exporting.lead}>
          <div className="flex flex-wrap gap-2 p-4">
            {kinds.map(({ value, label }) => (
              <DownloadButton key={value} path={`/api/${value}.csv`}>
                {label}
              </DownloadButton>
            ))}
          </div>
        </Section>
      </Sections>
    </Page>
  );
}

function FilePicker({ kind, file, onPick }: { kind: ImportKind; file?: File; onPick: (file: File) => void }) {
  const words = useImportWords().choose;
  const { format } = useLocale();
  const input = useRef<HTMLInputElement>(null);
  const pick = (files: FileList | null) => files?.[0] && onPick(files[0]);
  const browse = () => input.current?.click();

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same for the keyboard
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        pick(event.dataTransfer.files);
      }}
    >
      {file ? (
        <div className="flex items-center gap-3 p-4">
          <FileSpreadsheet className="size-5 text-muted" />
          <p className="min-w-0 flex-1">
            <span className="block truncate font-medium">{file.name}</span>
            <span className="text-muted text-sm">{format.bytes(file.size)}</span>
          </p>
          <Button onClick={browse}>{words.other}</Button>
        </div>
      ) : (
        <div className="mx-auto grid max-w-md justify-items-center gap-3 px-4 py-10 text-center">
          <p className="text-balance">{words.hints[kind]}</p>
          <Button look="primary" icon={Upload} onClick={browse}>
            {words.pick}
          </Button>
          <p className="text-muted text-sm">
            {words.limits(format.bytes(importLimits.bytes), format.number(importLimits.rows))}
          </p>
        </div>
      )}
      <input
        ref={input}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,.xlsx,.xls"
        onChange={({ target }) => {
          pick(target.files);
          target.value = '';
        }}
      />
    </div>
  );
}
