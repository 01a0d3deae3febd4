import type {
  ImportKind,
  ImportLine,
  ImportOptions,
  ImportPreview,
  ImportProgress,
  ImportReport,
} from '../../../server/protocol/imports.ts';
import { post, Refusal } from '../../client/api.ts';

function formOf(file: File, options: ImportOptions): FormData {
  const form = new FormData();
  form.append('options', JSON.stringify(options));
  form.append('file', file);
  return form;
}

export const fetchPreview = (kind: ImportKind, file: File, options: ImportOptions) =>
  post<ImportPreview>(`/api/imports/${kind}/preview`, formOf(file, options));

export async function sendImport(
  kind: ImportKind,
  file: File,
  options: ImportOptions,
  onProgress: (progress: ImportProgress) => void,
): Promise<ImportReport> {
  const headers = { Accept: 'application/x-ndjson' };
  const response = await fetch(`/api/imports/${kind}`, { method: 'POST', headers, body: formOf(file, options) });
  if (!response.ok) throw new Refusal((await response.json()).error, response.status);

  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    const lines = (unfinished + piece.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines.map((text): ImportLine => JSON.parse(text))) {
      if ('error' in line) throw new Refusal(line.error);
      if ('report' in line) return line.report;
      onProgress(line.progress);
    }
  }
  throw new Error('The answer was cut short.');
}
