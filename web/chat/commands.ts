import type { Command } from '../../server/protocol/chat.ts';

/** What follows the slash, while the draft is one unfinished command. A Chinese keyboard's slash key gives 、 or ／. */
export const soughtIn = (draft: string) => /^[/／、]([^\s/]{0,80})$/.exec(draft)?.[1];

/** By name, or by title in either language. A whole name comes first, and then the names that start so. */
export function matching(commands: Command[], typed: string): Command[] {
  const sought = typed.normalize('NFKC').toLowerCase().replaceAll('-', '_');
  const rankOf = ({ name }: Command) => Number(name === sought) + Number(name.startsWith(sought));
  return commands
    .filter(({ name, title }) => `${name} ${title.en} ${title.zh}`.toLowerCase().includes(sought))
    .sort((a, b) => rankOf(b) - rankOf(a));
}
