// A text area laid over a copy of its lines, which carries the numbers and the marks. Editor libraries inject style
// elements, which the content security policy refuses.
import type { Ref } from 'react';
import { type DraftFinding, reviewLimits } from '../../../server/protocol/review.ts';
import { classes } from '../../ui/classes.ts';

interface EditorProps {
  name: string;
  text: string;
  /** Those of this file. */
  findings: DraftFinding[];
  readOnly: boolean;
  onChange: (text: string) => void;
  ref: Ref<HTMLTextAreaElement>;
}

const marks = { error: 'bg-danger-soft text-danger-ink', warning: 'bg-warn-soft text-warn-ink' };
const wrapping = 'wrap-anywhere whitespace-pre-wrap [tab-size:2]';

export function CodeEditor({ name, text, findings, readOnly, onChange, ref }: EditorProps) {
  const worstFirst = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <div className="h-96 overflow-y-auto font-mono pointer-coarse:text-base text-xs leading-5 -outline-offset-2 outline-accent-ink has-focus-visible:outline-2">
      <div className="relative min-h-full py-2">
        <div aria-hidden>
          {text.split('\n').map((line, index) => {
            const finding = worstFirst.find((each) => each.line === index + 1);
            return (
              <div
                key={index}
                data-line={index + 1}
                className={classes('flex', finding ? marks[finding.severity] : 'text-muted')}
              >
                <span className="w-11 shrink-0 pr-3 text-right">{index + 1}</span>
                <span className={classes('invisible min-w-0 flex-1 pr-3', wrapping)}>{line}</span>
              </div>
            );
          })}
        </div>
        <textarea
          ref={ref}
          aria-label={name}
          aria-invalid={worstFirst[0]?.severity === 'error'}
          className={classes(
            'absolute inset-0 size-full resize-none overflow-hidden py-2 pr-3 pl-11 outline-none',
            wrapping,
          )}
          spellCheck={false}
          autoCapitalize="off"
          maxLength={reviewLimits.fileCharacters}
          readOnly={readOnly}
          value={text}
          onChange={({ target }) => onChange(target.value)}
        />
      </div>
    </div>
  );
}

/** Puts the caret at the start of a line, and brings that into view. */
export function goToLine(area: HTMLTextAreaElement, line: number): void {
  const offset = area.value.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  area.setSelectionRange(offset, offset);
  area.focus({ preventScroll: true });
  area.parentElement?.querySelector(`[data-line="${line}"]`)?.scrollIntoView({ block: 'center' });
}
