import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { SetupError } from '../platform/errors.ts';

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
