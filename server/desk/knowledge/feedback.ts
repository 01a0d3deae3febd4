import type { Feedback } from '../../protocol/knowledge.ts';
import type { Actor, Change } from '../change.ts';
import type { Desk } from '../desk.ts';
import { noSuchArticle } from './slugs.ts';

export const feedbackId = (slug: string, personId: string) => `${slug}/${personId}`;

/** A person's later word replaces their earlier one, so nobody counts twice. */
export async function giveFeedback(
  desk: Desk,
  { person }: Actor,
  { slug, helped }: { slug: string; helped: boolean },
): Promise<Change<{ helped: boolean }>> {
  if (!(await desk.models.articles.exists({ _id: slug }))) throw noSuchArticle();
  const feedback = { article: slug, helped, at: desk.clock() };
  return {
    result: { helped },
    async apply(session) {
      await desk.models.feedback.updateOne({ _id: feedbackId(slug, person.id) }, feedback, { upsert: true, session });
    },
  };
}

export async function countFeedback(desk: Desk, slugs: string[]): Promise<(slug: string) => Feedback> {
  const counts = await desk.models.feedback.aggregate<Feedback & { _id: string }>([
    { $match: { article: { $in: slugs } } },
    {
      $group: {
        _id: '$article',
        helped: { $sum: { $cond: ['$helped', 1, 0] } },
        didNotHelp: { $sum: { $cond: ['$helped', 0, 1] } },
      },
    },
  ]);
  const bySlug = new Map(counts.map(({ _id, ...feedback }) => [_id, feedback]));
  return (slug) => bySlug.get(slug) ?? { helped: 0, didNotHelp: 0 };
}
