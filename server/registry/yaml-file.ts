import { readFileSync } from 'node:fs';
import type { Static, TSchema } from 'typebox';
import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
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

export interface YamlFile<Data> {
  /** Absent when the file has problems. */
  data?: Data;
  /** What was parsed, whether or not it fits the schema. */
  raw?: unknown;
  problems: Problem[];
  /** Places a fault that was found later. */
  locate(fault: Fault): Problem;
}

export function readYamlFile<Schema extends TSchema>(file: string, schema: Schema): YamlFile<Static<Schema>> {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => Math.max(1, lineCounter.linePos(offset).line);
  let offsetOf = (_: Path): number | undefined => 0;
  const locate = ({ path, message }: Fault) => ({ file, line: lineAt(offsetOf(path)), field: path.join('.'), message });

  try {
    const source = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
    const document = parseDocument(source, { lineCounter, prettyErrors: false });
    if (document.errors.length > 0) {
      const problems = document.errors.map(({ pos, message }) => ({ file, line: lineAt(pos[0]), field: '', message }));
      return { problems, locate };
    }
    // A field is placed at its key, and a missing one at the nearest thing that holds it.
    offsetOf = (path) => {
      if (path.length === 0) return 0;
      const parent = document.getIn(path.slice(0, -1), true);
      const node = isMap(parent)
        ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
        : document.getIn(path, true);
      return isNode(node) ? node.range?.[0] : offsetOf(path.slice(0, -1));
    };
    const raw: unknown = document.toJS();
    const problems = faultsIn(schema, raw).map(locate);
    return { data: problems.length === 0 ? (raw as Static<Schema>) : undefined, raw, problems, locate };
  } catch (error) {
    const message = `cannot be read as UTF-8 YAML: ${error instanceof Error ? error.message : error}`;
    return { problems: [locate({ path: [], message })], locate };
  }
}
