import type { FileDiff } from '../../../server/protocol/skills.ts';
import { useResource } from '../../client/queries.ts';
import { classes } from '../../ui/classes.ts';
import { Loaded } from '../../ui/states.tsx';
import { pathOf } from './parts.tsx';

const lineLooks: Record<string, string> = { '+': 'bg-good-soft text-good-ink', '-': 'bg-danger-soft text-danger-ink' };

export function FileDiffs({ files }: { files: FileDiff[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div tabIndex={0} className="max-h-96 overflow-y-auto pb-2 font-mono text-xs -outline-offset-2">
      {files.map(({ path, hunks }) =>
        hunks.map(({ line, lines }) => (
          <div key={`${path}:${line}`}>
            <p className="px-4 pt-3 pb-1 font-medium text-muted">{`${path}:${line}`}</p>
            {lines.map((text, index) => (
              <p key={index} className={classes('wrap-anywhere whitespace-pre-wrap px-4', lineLooks[text.charAt(0)])}>
                {text}
              </p>
            ))}
          </div>
        )),
      )}
    </div>
  );
}

export function Diff({ name, from = '', to }: { name: string; from?: string; to: string }) {
  // The versions are in the path, so that one diff never stands in for another while that loads.
  const query = useResource<{ files: FileDiff[] }>(`${pathOf({ name })}/diff?${new URLSearchParams({ from, to })}`);
  return <Loaded query={query}>{({ files }) => <FileDiffs files={files} />}</Loaded>;
}
