import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Static, TSchema } from 'typebox';
import { SetupError } from '../platform/errors.ts';
import type { Fault } from '../platform/schema.ts';
import { describeProblem, readYamlFile, type YamlFile } from '../registry/yaml-file.ts';

/** A UTF-8 file, or standard input for `-`, without its byte-order mark. */
export async function readText(file: string): Promise<string> {
  const name = file === '-' ? 'standard input' : file;
  const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file)).catch((error: Error) => {
    throw new SetupError(`${name} cannot be read: ${error.message}`);
  });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new SetupError(`${name} is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/** A YAML or JSON file that fits its schema and has none of the further faults. Otherwise every problem, by line. */
export function readDataFile<Schema extends TSchema>(
  file: string,
  schema: Schema,
  faultsOf?: (data: Static<Schema>) => Fault[],
): Static<Schema> {
  return soundData(readYamlFile(file, schema), faultsOf);
}

export function soundData<Data>({ data, problems, locate }: YamlFile<Data>, faultsOf = (_: Data): Fault[] => []): Data {
  if (data) problems.push(...faultsOf(data).map(locate));
  if (!data || problems.length > 0) throw new SetupError(problems.map(describeProblem).join('\n'));
  return data;
}
