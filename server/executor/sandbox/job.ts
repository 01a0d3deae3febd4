// What passes between the server and a sandbox thread.

export const sandboxLimits = {
  /** QuickJS stops the code itself after this. */
  milliseconds: 1_000,
  /** It cannot stop inside a built-in such as `sort`, so after this the thread is ended. */
  lastResortMilliseconds: 2_000,
  megabytes: 32,
  resultCharacters: 256 * 1_024,
  httpCalls: 5,
};

export interface Job {
  code: string;
  name: string;
  /** JSON, like the replies and the result. */
  args: string;
  /** The HTTP calls that the code may make. */
  calls: string[];
  /** The replies so far, by request: the JSON of a call's name and arguments. */
  replies: Map<string, string>;
}

export type Verdict =
  | { kind: 'returned'; json: string }
  | { kind: 'waiting'; requests: string[] }
  | { kind: 'failed'; code: 'threw' | 'time' | 'memory' | 'crashed'; message: string };

export const outOfTime: Verdict = {
  kind: 'failed',
  code: 'time',
  message: `ran for more than ${sandboxLimits.milliseconds} ms`,
};
