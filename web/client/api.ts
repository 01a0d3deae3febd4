import type { ErrorBody } from '../../server/protocol/basics.ts';
import type { FileRef } from '../../server/protocol/tickets.ts';

/** The desk answered, and said no. Any other error means that it could not be reached. */
export class Refusal extends Error {
  readonly code: string;
  readonly status: number | undefined;

  constructor({ code, message }: ErrorBody['error'], status?: number) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

export const hasStatus = (error: unknown, status: number) => error instanceof Refusal && error.status === status;

async function call<Answer>(method: string, path: string, body?: object, headers = {}): Promise<Answer> {
  const isForm = body instanceof FormData;
  const response = await fetch(path, {
    method,
    headers: {
      ...headers,
      'Accept-Language': document.documentElement.lang,
      ...(body && !isForm && { 'Content-Type': 'application/json' }),
    },
    body: isForm ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

export const get = <Answer>(path: string) => call<Answer>('GET', path);
export const post = <Answer>(path: string, body: object = {}) => call<Answer>('POST', path, body);
/** However often it is sent under one key, it is done once. */
export const postOnce = <Answer>(key: string, path: string, body: object) =>
  call<Answer>('POST', path, body, { 'Idempotency-Key': key });
export const put = <Answer>(path: string, body: object) => call<Answer>('PUT', path, body);
export const patch = <Answer>(path: string, body: object) => call<Answer>('PATCH', path, body);
export const remove = <Answer>(path: string) => call<Answer>('DELETE', path);

export async function upload(file: File): Promise<FileRef> {
  const form = new FormData();
  form.append('file', file);
  return (await post<{ file: FileRef }>('/api/files', form)).file;
}
