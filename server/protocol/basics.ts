export const languages = ['en', 'zh'] as const;
export type Language = (typeof languages)[number];
export type Localized = Record<Language, string>;

export const roles = ['employee', 'handler', 'operator'] as const;
export type Role = (typeof roles)[number];

/** An instant in ISO 8601, in UTC. */
export type Timestamp = string;

export const limits = {
  messageCharacters: 20_000,
  fileBytes: 25 * 1024 * 1024,
  filesInMessage: 10,
  /** Lists stop counting here, because an exact total grows with the desk. */
  listTotal: 1_000,
} as const;

/** The body of every failed call and acknowledgement. `message` is in the caller's language. */
export interface ErrorBody {
  error: { code: string; message: string };
}
