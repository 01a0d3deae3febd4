import { Argument, Command, InvalidArgumentError, Option } from 'commander';

import { dateOrders, type ImportKind, type ImportOptions, importEncodings, importKinds } from '../protocol/imports.ts';

type Pairs = Record<string, string>;

export interface ImportFlags extends Omit<ImportOptions, 'columns' | 'values'> {
  column?: Pairs;
  status?: Pairs;
  priority?: Pairs;
  kind?: Pairs;
  role?: Pairs;
  site?: Pairs;
  preview?: boolean;
  json?: boolean;
}

function addPair(text: string, earlier?: Pairs): Pairs {
  const [, name, value] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError('It needs two parts, joined by "=".');
  return { ...earlier, [name]: value };
}

export const importCommand = new Command('import')
  .description('add people or tickets from a CSV file, notifying nobody')
  .addArgument(new Argument('<what>').choices(importKinds))
  .argument('<file>')
  .option('--preview', 'show how the file is understood, and change nothing')
  .option('--column <heading=field>', 'read a column as this field, or as "ignore"', addPair)
  .option('--status <word=status>', 'what a status in the file means here', addPair)
  .option('--priority <word=priority>', 'the same for a priority', addPair)
  .option('--kind <word=kind>', 'the same for a kind of ticket', addPair)
  .option('--role <word=role>', 'the same for a role', addPair)
  .option('--site <word=id>', 'the same for a site', addPair)
  .option('--grant-roles', 'make handlers and operators of the people whom the file calls so')
  .addOption(new Option('--date-order <order>', 'for dates such as 01/02/2026').choices(dateOrders))
  .option('--time-zone <zone>', "of times that state none (default: the file's, or else the desk's)")
  .addOption(new Option('--encoding <name>', 'default: utf-8').choices(importEncodings))
  .option('--json', 'print the result as JSON')
  .action(async (kind: ImportKind, path: string, flags: ImportFlags) => {
    const { printImport } = await import('./actions/import.ts');
    await printImport(kind, path, flags);
  });
