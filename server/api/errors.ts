import type { IncomingHttpHeaders } from 'node:http';

import Negotiator from 'negotiator';

import { isDatabaseAway } from '../platform/database/away.ts';
import { Refusal, refusalStatuses } from '../platform/errors.ts';
import type { Logger } from '../platform/log.ts';
import { type ErrorBody, type Language, languages } from '../protocol/basics.ts';

export const notSignedIn = () => new Refusal('unauthenticated', { en: 'Please sign in.', zh: '请先登录。' });

export const notFound = () =>
  new Refusal('not_found', { en: 'There is nothing at this address.', zh: '该地址不存在。' });

export const unavailable = () =>
  new Refusal('unavailable', {
    en: 'The desk cannot answer just now. Please try again in a moment.',
    zh: '服务台暂时无法响应，请稍后重试。',
  });

export const overloaded = () =>
  new Refusal('unavailable', {
    en: 'The desk is too busy to take this just now. Please try again in a moment.',
    zh: '服务台现在太忙，暂时无法受理，请稍后重试。',
  });

/** A refusal that time alone will lift. */
export class TooMany extends Refusal {
  readonly seconds: number;

  constructor(what: Record<Language, string>, milliseconds: number) {
    const seconds = Math.max(1, Math.ceil(milliseconds / 1000));
    const wait = seconds > 90 ? Math.ceil(seconds / 60) : seconds;
    const unit = seconds > 90 ? { en: 'min', zh: '分钟' } : { en: 's', zh: '秒' };
    super('rate_limited', {
      en: `Too many ${what.en}. Try again in ${wait} ${unit.en}.`,
      zh: `${what.zh}过于频繁，请在 ${wait} ${unit.zh}后重试。`,
    });
    this.seconds = seconds;
  }
}

const faultWords = { en: 'Something went wrong on our side. Please try again.', zh: '系统出现故障，请重试。' };

/** What a caller is told about any error. A fault is logged, and its details stay out of the answer. */
export function explain(error: unknown, language: Language, log: Logger): { status: number; body: ErrorBody } {
  if (error instanceof Refusal) {
    const { code, words } = error;
    return { status: refusalStatuses[code], body: { error: { code, message: words[language] } } };
  }
  log.error({ err: error }, 'A request failed');
  if (isDatabaseAway(error)) return explain(unavailable(), language, log);
  return { status: 500, body: { error: { code: 'internal', message: faultWords[language] } } };
}

/** The language for someone who is not signed in. */
export function acceptedLanguage(headers: IncomingHttpHeaders): Language {
  const best = new Negotiator({ headers }).language([...languages]);
  return languages.find((language) => language === best) ?? 'en';
}
