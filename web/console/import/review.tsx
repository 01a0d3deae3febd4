// One file, from its preview to its report.

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import { useId, useState } from 'react';
import { Link } from 'react-router';
import type { ImportKind, ImportOptions, ImportProgress } from '../../../server/protocol/imports.ts';
import { useChange } from '../../client/change.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Section } from '../../ui/section.tsx';
import { Problem } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { fetchPreview, sendImport } from './calls.ts';
import { Columns, Values } from './meanings.tsx';
import { FileOptions } from './options.tsx';
import { Counts, Findings, Sample } from './report.tsx';
import { useImportWords } from './words.ts';

const pageOf = { people: '/settings/people', tickets: '/tickets?status=any' };

export function Review({ kind, file }: { kind: ImportKind; file: File }) {
  const { choose, result: words } = useImportWords();
  const { format, language } = useLocale();
  const [options, setOptions] = useState<ImportOptions>({});
  const [progress, setProgress] = useState<ImportProgress>();
  const importing = useChange(['/api/people', '/api/tickets'], () => sendImport(kind, file, options, setProgress));
  const checking = useQuery({
    queryKey: ['import', useId(), language, options],
    queryFn: () => fetchPreview(kind, file, options),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });

  if (importing.data) {
    return (
      <div role="status">
        <Section title={words.done} lead={importing.data.leftOut > 0 ? words.doneLead : choose.lead}>
          <Counts report={importing.data} />
          <Findings report={importing.data} />
          <div className="flex justify-end p-4">
            <Link to={pageOf[kind]} className={buttonClass()}>
              {words.open[kind]}
            </Link>
          </div>
        </Section>
      </div>
    );
  }

  const preview = checking.data;
  const count = preview ? preview.added + preview.updated : 0;
  const editing = { options, onChange: (change: ImportOptions) => setOptions({ ...options, ...change }) };
  const spinner = (
    <p role="status" className="flex items-center gap-2 text-muted text-sm">
      <LoaderCircle className="animate-spin" /> {choose.checking}
    </p>
  );
  if (checking.isPending) return spinner;

  return (
    <>
      <fieldset disabled={importing.isPending} className="-mt-4 grid min-w-0 gap-4">
        <Problem error={checking.error ?? preview?.question ?? null} />
        <FileOptions preview={preview} {...editing} />
      </fieldset>
      {preview && !preview.question && (
        <Section
          title={words.preview}
          lead={importing.isPending ? words.running : words.previewLead}
          tools={checking.isFetching && spinner}
        >
          <Counts report={preview} />
          <Sample preview={preview} />
          <Findings report={preview} />
          <div className="flex flex-wrap items-center justify-end gap-4 p-4">
            <Problem className="w-full" error={importing.error} />
            {importing.isPending && <Progress done={progress?.done ?? 0} rows={preview.rows} />}
            {count > 0 ? (
              <Button
                look="primary"
                busy={importing.isPending}
                disabled={checking.isFetching}
                onClick={() => importing.mutate()}
              >
                {words.start(kind, format.number(count))}
              </Button>
            ) : (
              <p className="text-muted">{words.nothing}</p>
            )}
          </div>
        </Section>
      )}
      {preview && (
        <fieldset disabled={importing.isPending} className="grid min-w-0 grid-cols-1 gap-8">
          {preview.values.length > 0 && <Values values={preview.values} {...editing} />}
          <Columns kind={kind} columns={preview.columns} {...editing} />
        </fieldset>
      )}
    </>
  );
}

function Progress({ done, rows }: ImportProgress) {
  const words = useImportWords().result;
  const { format } = useLocale();
  return (
    <div className="flex-1 basis-56">
      <div
        role="progressbar"
        aria-label={words.progress}
        aria-valuenow={done}
        aria-valuemax={rows}
        className="h-1.5 overflow-hidden rounded-full bg-line"
      >
        <div className="h-full bg-accent transition-all" style={{ width: `${(100 * done) / rows}%` }} />
      </div>
      <p className="mt-1.5 text-muted text-xs tabular-nums">{words.of(format.number(done), format.number(rows))}</p>
    </div>
  );
}
