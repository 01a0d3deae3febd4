import { preview } from '../../dialog/preview.ts';
import { loadUnderstanding, type Understanding, type UnderstandingSettings } from '../../dialog/understanding.ts';
import type { Case } from './read.ts';

/** Cases are labelled for a desk in this zone. */
export const timeZone = 'UTC';

/** Chat answers as soon as one stage is ready. A measurement waits for them all. */
export async function trainedUnderstanding(settings: UnderstandingSettings): Promise<Understanding> {
  const understanding = await loadUnderstanding(settings);
  const notice = setTimeout(console.error, 10_000, 'Training the router. The first time, this takes a few minutes…');
  await understanding.router.trained;
  clearTimeout(notice);
  return understanding;
}

export const previewCase = (understanding: Understanding, { text, role, now, context }: Case) =>
  preview(understanding, { text, role, now, context, timeZone });
