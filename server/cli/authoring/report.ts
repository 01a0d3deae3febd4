// What `deskhand skill` and `deskhand pack` have in common: their options, their output and their exit codes.
import { Command } from 'commander';
import { Refusal, SetupError } from '../../platform/errors.ts';

export interface CommonOptions {
  dir?: string;
  json?: boolean;
}

export interface Report {
  /** What `--json` prints. */
  data: object;
  lines: string[];
  failed?: boolean;
}

const exitCodes = '\nExit codes: 0 all is well, 1 something was found, 2 the command could not do its work.';

export const subcommand = (parent: Command, name: string, description: string, example: string) =>
  parent
    .command(name)
    .description(description)
    .option('--dir <folder>', 'a folder of packs, or one pack (default: SKILLS_DIR)')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', `\nExample:\n  deskhand ${parent.name()} ${example}\n${exitCodes}`);

export const group = (name: string, description: string) =>
  new Command(name)
    .description(description)
    .addHelpText('after', `${exitCodes}\nSee docs/tutorial.md and docs/author.md.`)
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2));

export async function report({ json }: CommonOptions, work: () => Promise<Report>): Promise<void> {
  try {
    const { data, lines, failed } = await work();
    if (json) console.log(JSON.stringify(data, null, 2));
    else if (lines.length > 0) console.log(printable(lines));
    process.exitCode = failed ? 1 : 0;
  } catch (error) {
    const isExpected = error instanceof SetupError || error instanceof Refusal;
    console.error(isExpected ? printable(error.message.split('\n')) : error);
    if (json) console.log(JSON.stringify({ error: error instanceof Error ? error.message : String(error) }));
    process.exitCode = 2;
  }
}

/** A stranger's card must not move the cursor, or start a line of its own, and so hide what it asks for. */
export const printable = (lines: string[]) =>
  lines.map((line) => line.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, ' ')).join('\n');

export const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function table(rows: string[][]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}
