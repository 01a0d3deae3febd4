// The one layout of every mail, as text and as HTML.
import escapeHtml from 'escape-html';
import type { Mail } from '../../platform/mail.ts';
import type { Localized } from '../../protocol/basics.ts';
import type { Person } from '../../protocol/people.ts';

/** All of it is plain text. */
export interface Letter {
  subject: string;
  body: string;
  /** Rows of a label and its values. */
  table: string[][];
  link: { label: string; url: string };
  footnote?: string;
}

const noReplies: Localized = {
  en: 'Deskhand sent this mail automatically. Replies to it are not read: use the link above.',
  zh: '此邮件由 Deskhand 自动发送，回复不会有人查看，请使用上方链接。',
};

const styles = {
  page: 'margin:0;padding:24px 12px;background:#f5f5f7;color:#1b1c22;font:15px/1.5 system-ui,Segoe UI,sans-serif',
  card: 'max-width:520px;margin:0 auto;padding:24px;background:#fff;border:1px solid #e7e7ec;border-radius:12px',
  heading: 'margin:0 0 12px;font-size:17px',
  table: 'width:100%;margin:16px 0 24px;border-collapse:collapse;font-size:14px',
  label: 'padding:6px 0;border-top:1px solid #e7e7ec;color:#626472',
  value: 'padding:6px 0 6px 12px;border-top:1px solid #e7e7ec;text-align:right',
  button: 'padding:9px 14px;background:#5458d8;color:#fff;border-radius:8px;font-weight:600;text-decoration:none',
  footer: 'max-width:520px;margin:12px auto;color:#626472;font-size:12px',
};

export type Reader = Pick<Person, 'name' | 'email' | 'language'>;

export function mailTo({ name, email, language }: Reader, { subject, body, table, link, footnote }: Letter): Mail {
  const footer = [noReplies[language], footnote].filter(Boolean).join('\n');
  const line = ([label, ...values]: string[]) => [label, values.join(' / ')].filter(Boolean).join(': ');
  const text = [body, table.map(line).join('\n'), line([link.label, link.url]), footer].filter(Boolean).join('\n\n');

  const lines = (words: string) => escapeHtml(words).replaceAll('\n', '<br>');
  const cell = (words: string, column: number) =>
    `<td style="${column === 0 ? styles.label : styles.value}">${lines(words)}</td>`;
  const html = `<!doctype html>
<html lang="${language}"><body style="${styles.page}">
<div style="${styles.card}">
<h1 style="${styles.heading}">${lines(subject)}</h1>
<p style="overflow-wrap:anywhere">${lines(body)}</p>
<table style="${styles.table}">${table.map((row) => `<tr>${row.map(cell).join('')}</tr>`).join('\n')}</table>
<p><a href="${escapeHtml(link.url)}" style="${styles.button}">${lines(link.label)}</a></p>
</div>
<p style="${styles.footer}">${lines(footer)}</p>
</body></html>`;
  return { to: { name, address: email }, subject, text, html };
}
