import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { DraftFinding } from '../../../server/protocol/review.ts';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/fields.tsx';
import Markdown from '../../ui/markdown.tsx';
import { Section } from '../../ui/section.tsx';
import { Problem } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { CodeEditor, goToLine } from './code-editor.tsx';
import type { Editing } from './editing.ts';
import { useDraftWords } from './words.ts';

function Findings({ findings, onPick }: { findings: DraftFinding[]; onPick: (finding: DraftFinding) => void }) {
  const words = useDraftWords().editor;
  return (
    <ul aria-label={words.findings} aria-live="polite" className="max-h-48 overflow-y-auto py-1.5 text-sm">
      {findings.length === 0 && (
        <li className="flex items-center gap-2 px-4 py-1 text-muted">
          <CircleCheck className="text-good-ink" /> {words.clean}
        </li>
      )}
      {findings.map((finding, index) => {
        const { severity, file, line, field, message } = finding;
        const [Icon, ink] = severity === 'error' ? [CircleAlert, 'text-danger-ink'] : [TriangleAlert, 'text-warn-ink'];
        return (
          <li key={index}>
            <button
              type="button"
              className="flex w-full gap-2 px-4 py-1 text-left -outline-offset-2 hover:bg-wash"
              onClick={() => onPick(finding)}
            >
              <Icon role="img" aria-label={words.severities[severity]} className={`mt-0.5 ${ink}`} />
              <span className="wrap-anywhere">
                <span className="font-mono text-muted text-xs">{`${file}:${line}`}</span> {field && `${field}: `}
                {message}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Saving({ draft, isDirty, isBehind, saving, discard }: Editing) {
  const words = useDraftWords().editor;
  if (!isDirty) return null;
  return (
    <div className="grid gap-2 px-4 py-3">
      <Problem error={isBehind ? words.behind(draft.edited?.by.name) : saving.error} />
      <div className="flex flex-wrap items-center justify-end gap-2">
        <span className="mr-auto text-muted text-sm">{words.unsaved}</span>
        <Button onClick={discard}>{isBehind ? words.takeTheirs : words.discard}</Button>
        <Button
          look={isBehind ? 'danger' : 'plain'}
          busy={saving.isPending}
          onClick={() => saving.mutate(draft.revision)}
        >
          {isBehind ? words.keepMine : words.save}
        </Button>
      </div>
    </div>
  );
}

export function EditorSection({ editing }: { editing: Editing }) {
  const words = useDraftWords().editor;
  const { draft, files, inspection, saving, change } = editing;
  const names = Object.keys(files);
  const { language } = useLocale();
  const [name, setName] = useState(names.find((each) => each === `${language}.md`) ?? names[0] ?? '');
  const area = useRef<HTMLTextAreaElement>(null);
  const findings = inspection.data?.findings ?? [];
  const text = files[name] ?? '';

  function reveal({ file, line }: DraftFinding) {
    if (!names.includes(file)) return;
    flushSync(() => setName(file));
    if (area.current) goToLine(area.current, line);
  }
  return (
    <Section {...words.kinds[draft.kind]}>
      <div className="overflow-x-auto p-2">
        <Segments
          label={words.file}
          options={names.map((value) => ({ value, label: value }))}
          value={name}
          onChange={setName}
        />
      </div>
      <CodeEditor
        key={name}
        ref={area}
        name={name}
        text={text}
        findings={findings.filter(({ file }) => file === name)}
        readOnly={saving.isPending}
        onChange={(text) => change(name, text)}
      />
      {inspection.data && <Findings findings={findings} onPick={reveal} />}
      {inspection.error && <Problem className="m-3" error={inspection.error} />}
      <Saving {...editing} />
      {name.endsWith('.md') && draft.kind === 'article' && (
        <section aria-label={words.preview} className="p-4">
          <p className="mb-2 font-medium text-muted text-xs">{words.preview}</p>
          <Markdown>{text}</Markdown>
        </section>
      )}
    </Section>
  );
}
