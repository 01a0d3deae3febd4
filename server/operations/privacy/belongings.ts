// What counts as one person's, for an export and an erasure alike. A handler's work on tickets is the desk's.
import type { Desk } from '../../desk/desk.ts';
import type { Person } from '../../protocol/people.ts';

export const ticketsRaisedBy = ({ id }: Pick<Person, 'id'>) => ({ readerIds: id, 'requester.id': id });

/** What they did on any ticket as its requester or follower. */
export const eventsBy = ({ id }: Pick<Person, 'id'>) => ({ 'actor.id': id, byHandler: false });

export async function uploadsOf({ models }: Desk, { id }: Pick<Person, 'id'>) {
  const [uploads, work] = await Promise.all([
    models.files.find({ 'metadata.uploaderId': id }).lean(),
    models.events.distinct('files.id', { 'actor.id': id, byHandler: true }),
  ]);
  const sentAtWork = new Set(work);
  return uploads.filter(({ _id }) => !sentAtWork.has(String(_id)));
}

/** The numbers of the tickets whose keys occur in a text. */
export const ticketsNamedIn = (text: string) =>
  [...text.matchAll(/IT-(\d{1,12})/g)].map(([, digits]) => Number(digits));
