import { Refusal } from '../../platform/errors.ts';

export const noSuchArticle = () => new Refusal('not_found', { en: 'There is no such article.', zh: '没有这篇文章。' });

/** These are the addresses of a page and of a call. */
const reserved = ['', 'new', 'import'];

/** An article's name in its address, such as `guest-wifi` or `访客网络`. */
export function slugOf(name: string): string {
  const words =
    name
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const slug = [...words.join('-')].slice(0, 200).join('');
  return reserved.includes(slug) ? [slug, 'article'].filter(Boolean).join('-') : slug;
}
