import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Static, TSchema } from 'typebox';
import { type ErrorCode, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import { digest, keepNewest, readCachedNow, writeCached } from '../platform/cache.ts';
import { cacheDir } from '../platform/paths.ts';
import { type Fault, faultsIn, type Path } from '../platform/schema.ts';

/** Something wrong in a file, and where. */
export interface Problem {
  file: string;
  line: number;
  field: string;
  message: string;
}

export const describeProblem = ({ file, line, field, message }: Problem) =>
  `${file}:${line}: ${field && `${field}: `}${message}`;

export const problemWithFile = (file: string, message: string): Problem => ({ file, line: 1, field: '', message });

export interface YamlFile<Data> {
  /** Absent when the file has problems. */
  data?: Data;
  /** What was parsed, whether or not it fits the schema. */
  raw?: unknown;
  problems: Problem[];
  /** Places a fault that was found later. */
  locate(fault: Fault): Problem;
}

export function readTextFile(file: string): { text?: string; problems: Problem[] } {
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)), problems: [] };
  } catch (error) {
    return { problems: [problemWithFile(file, `cannot be read as UTF-8 text: ${reasonOf(error)}`)] };
  }
}

export function readYamlFile<Schema extends TSchema>(file: string, schema: Schema): YamlFile<Static<Schema>> {
  const { text, problems } = readTextFile(file);
  return text === undefined ? { problems, locate: locatorFor(file, '') } : readYaml(file, text, schema);
}

/** `file` only names the text in problems. */
export function readYaml<Schema extends TSchema>(file: string, text: string, schema: Schema): YamlFile<Static<Schema>> {
  const locate = locatorFor(file, text);
  const { raw, problems } = text.length < charactersWorthCaching ? parse(file, text) : parseOnce(file, text);
  if (problems.length > 0) return { problems: oddSpaceIn(file, text) ?? problems, locate };
  if (raw === null) return { problems: [problemWithFile(file, 'is empty; write in it, or delete it')], locate };
  const misfits = faultsIn(schema, raw).map(locate);
  if (misfits.length === 0) return { data: raw as Static<Schema>, raw, problems: [], locate };
  return { raw, problems: oddSpaceIn(file, text) ?? misfits, locate };
}

/** Web pages and Chinese keyboards give spaces that YAML takes for letters, and nobody can see the difference. */
function oddSpaceIn(file: string, text: string): Problem[] | undefined {
  const line = text.split('\n').findIndex((each) => /^[ -]*(\w+:?)?[\u00a0\u3000]/.test(each)) + 1;
  const message = 'has a no-break or full-width space; type a plain one in its place';
  return line > 0 ? [{ file, line, field: '', message }] : undefined;
}

/** A field is placed at its key, and a missing one at the nearest thing that holds it. */
export function locatorFor(file: string, text: string): YamlFile<unknown>['locate'] {
  // Most files have no fault, so they never pay for the positions.
  let parsed: ReturnType<typeof parseWithLines> | undefined;
  return ({ path, message }) => {
    parsed ??= parseWithLines(text);
    const { document, lineAt } = parsed;
    function offsetOf(path: Path): number | undefined {
      if (path.length === 0) return 0;
      const parent = document.getIn(path.slice(0, -1), true);
      const node = isMap(parent)
        ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
        : document.getIn(path, true);
      return isNode(node) ? node.range?.[0] : offsetOf(path.slice(0, -1));
    }
    return { file, line: lineAt(offsetOf(path)), field: path.join('.'), message };
  };
}

function parseWithLines(text: string) {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  return { document, lineAt: (offset = 0) => Math.max(1, lineCounter.linePos(offset).line) };
}

type Parsed = Pick<YamlFile<unknown>, 'raw' | 'problems'>;

const lineUp = 'Line it up with its neighbours, and put a space after each - and :';
const syntaxAdvice: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: `${lineUp}; or close the bracket that is open`,
  BAD_SCALAR_START: 'Put this text in quotes',
  BLOCK_AS_IMPLICIT_KEY: 'Put text that has ": " in quotes, or mend the indentation of the next line',
  DUPLICATE_KEY: 'Delete one of the two, or join them',
  MISSING_CHAR: 'Look for a quote or bracket left open, or a missing comma, - or :',
  MULTILINE_IMPLICIT_KEY: lineUp,
  TAB_AS_INDENT: 'Indent with spaces',
  UNEXPECTED_TOKEN: 'Put text that has ${…}, brackets or quotes in "double quotes"',
};

function parse(file: string, text: string): Parsed {
  try {
    const { document, lineAt } = parseWithLines(text);
    // The rest mostly follow from the first, by the hundred.
    const [error] = document.errors;
    if (!error) return { raw: document.toJS(), problems: [] };
    const advice = file.endsWith('.json') ? 'Check the commas, quotes and brackets here' : syntaxAdvice[error.code];
    const message = advice ? `${error.message}. ${advice}` : error.message;
    return { problems: [{ file, line: lineAt(error.pos[0]), field: '', message }] };
  } catch (error) {
    return { problems: [problemWithFile(file, `cannot be read as YAML: ${reasonOf(error)}`)] };
  }
}

const charactersWorthCaching = 8_000;
const keptFiles = 500;

/** Long lists of examples take far longer to parse than to read back, and seldom change between starts. */
function parseOnce(file: string, text: string): Parsed {
  const folder = join(cacheDir, 'yaml');
  const cacheFile = join(folder, digest(text));
  const cached = readCachedNow<Parsed>(cacheFile);
  if (cached) return cached;
  const parsed = parse(file, text);
  if (parsed.problems.length === 0) void writeCached(cacheFile, parsed).then(() => keepNewest(folder, keptFiles));
  return parsed;
}

const reasonOf = (error: unknown) => (error instanceof Error ? error.message : error);
