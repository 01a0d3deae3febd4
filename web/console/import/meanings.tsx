// How the file's columns and words were understood, and the means to say otherwise.

import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type ColumnUse,
  type ImportColumn,
  type ImportKind,
  type ImportValues,
  importFields,
  repeatableUses,
} from '../../../server/protocol/imports.ts';
import { Badge } from '../../ui/badge.tsx';
import { Select } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { capitalize } from '../../words/formats.ts';
import { useLocale } from '../../words/locale.ts';
import type { Editing } from './options.tsx';
import { useImportWords } from './words.ts';

function Pair({ name, hint, children }: { name: string; hint: string; children: ReactNode }) {
  return (
    <li className="flex items-center gap-3 px-4 py-1.5">
      <span className="flex min-w-0 flex-1 gap-x-3 max-sm:flex-col sm:items-baseline">
        <span className="truncate font-medium sm:w-40 sm:shrink-0">{name}</span>
        <span className="truncate text-muted text-sm">{hint}</span>
      </span>
      <ArrowRight className="text-muted max-sm:hidden" />
      <span className="w-40 shrink-0 sm:w-48">{children}</span>
    </li>
  );
}

export function Columns({ kind, columns, options, onChange }: Editing & { kind: ImportKind; columns: ImportColumn[] }) {
  const { columns: words, fields } = useImportWords();
  const uses: ColumnUse[] = ['ignore', ...importFields[kind]];
  // Fixed at the start, so that a column does not jump away from under the hand that changes it.
  const [unused] = useState(() => columns.filter(({ use }) => use === 'ignore').map(({ heading }) => heading));
  const folded = unused.length > 4 && unused.length < columns.length ? unused : [];

  function choose(heading: string, use: ColumnUse = 'ignore') {
    const others = Object.entries(options.columns ?? {}).filter(
      ([, had]) => had !== use || repeatableUses.includes(use),
    );
    onChange({ columns: Object.fromEntries([...others, [heading, use]]) });
  }

  const list = (isFolded: boolean) => (
    <ul className="py-1.5">
      {columns
        .filter(({ heading }) => folded.includes(heading) === isFolded)
        .map(({ heading, example, use }) => (
          <Pair key={heading} name={heading} hint={example}>
            <Select
              aria-label={words.readAs(heading)}
              value={options.columns?.[heading] ?? use}
              options={uses.map((value) => ({ value, label: fields[value] }))}
              onChange={({ target }) => choose(heading, uses[target.selectedIndex])}
            />
          </Pair>
        ))}
    </ul>
  );

  return (
    <Section title={words.title} lead={words.lead}>
      {list(false)}
      {folded.length > 0 && (
        <details>
          <summary className="row rounded-b-xl px-4 py-2.5 text-muted text-sm">{words.others(folded.length)}</summary>
          {list(true)}
        </details>
      )}
    </Section>
  );
}

export function Values({ values, options, onChange }: Editing & { values: ImportValues[] }) {
  const { values: words, fields, unset } = useImportWords();
  const { format } = useLocale();
  return (
    <Section title={words.title} lead={words.lead}>
      {values.map(({ field, choices, found }) => {
        const chosen = options.values?.[field];
        const offered = choices.map(({ value, label }) => ({ value, label: capitalize(label) }));
        const unknown = found.filter(({ means }) => !means).length;
        return (
          <details key={field} open={unknown > 0 || chosen !== undefined}>
            <summary className="px-4 py-2.5 marker:text-muted">
              <span className="mr-2 font-medium">{fields[field]}</span>
              {unknown > 0 ? (
                <Badge tone="warn">{words.unknown(unknown)}</Badge>
              ) : (
                <span className="wrap-anywhere text-muted text-sm">
                  {found
                    .map(({ word, means }) => `${word} → ${offered.find(({ value }) => value === means)?.label}`)
                    .join(' · ')}
                </span>
              )}
            </summary>
            <ul className="pb-1.5">
              {found.map(({ word, rows, means }) => (
                <Pair key={word} name={word} hint={words.rows(format.number(rows))}>
                  <Select
                    aria-label={words.meaning(fields[field], word)}
                    value={chosen?.[word] ?? means ?? ''}
                    options={means ? offered : [{ value: '', label: unset }, ...offered]}
                    onChange={({ target }) =>
                      onChange({ values: { ...options.values, [field]: { ...chosen, [word]: target.value } } })
                    }
                  />
                </Pair>
              ))}
            </ul>
          </details>
        );
      })}
    </Section>
  );
}
