// One person's data, as the files of an export. Each names the fields that leave.
import { Types } from 'mongoose';
import { accountsOf, byPassword, sessionsOf } from '../../../desk/accounts/records.ts';
import type { Desk } from '../../../desk/desk.ts';
import { streamOf } from '../../../desk/files.ts';
import { type FileRecord, toObjectId } from '../../../desk/records.ts';
import { toDetail } from '../../../desk/tickets/present.ts';
import { keyOf, withoutTerms } from '../../../desk/tickets/record.ts';
import { reviewStore } from '../../../learning/review/store.ts';
import { learningStore } from '../../../learning/store.ts';
import type { Person } from '../../../protocol/people.ts';
import { eventsBy, ticketsRaisedBy, uploadsOf } from '../belongings.ts';
import { conversationFiles } from './conversation.ts';
import { type ExportedFile, jsonFile } from './files.ts';

/** `withNotes` adds what staff wrote among themselves on this person's tickets. */
export async function* contentsOf(desk: Desk, person: Person, withNotes: boolean): AsyncGenerator<ExportedFile> {
  const { tickets, events, files } = desk.models;
  yield jsonFile('profile.json', { ...person, exportedAt: desk.clock(), signIn: await signInOf(desk, person) });

  const own = await tickets.distinct('_id', ticketsRaisedBy(person));
  const attached = new Set<string>();
  for (const number of own) {
    const ticket = await tickets.findById(number, withoutTerms).orFail().lean();
    const visible = { ticket: number, ...(!withNotes && { internal: false }) };
    const history = await events.find(visible).sort({ version: 1 }).lean();
    const { actions: _, ...detail } = toDetail(
      ticket,
      history,
      { ...person, role: 'employee' },
      desk.sla,
      desk.clock(),
    );
    for (const { id } of detail.files) attached.add(id);
    yield jsonFile(`tickets/${keyOf(number)}.json`, detail);
  }

  yield jsonFile('comments.json', await commentsOf(desk, person, own));
  yield* conversationFiles(desk, person, new Set(own));
  yield jsonFile('feedback.json', await feedbackOf(desk, person));
  yield jsonFile('learning.json', await learningOf(desk, person));
  yield jsonFile('activity.json', await activityOf(desk, person));

  const uploads = (await uploadsOf(desk, person)).filter(({ _id }) => !attached.has(String(_id)));
  const onTickets = await files.find({ _id: { $in: [...attached].flatMap((id) => toObjectId(id) ?? []) } }).lean();
  for (const file of [...onTickets, ...uploads]) yield { name: pathOf(file), input: streamOf(desk, file) };
}

/** The id is the one that tickets and messages give. No name can lead out of the folder, or be too long to unpack. */
const pathOf = ({ _id, filename }: FileRecord) =>
  `files/${_id}-${[...filename.replace(/[\\/:*?"<>|\p{C}]/gu, '_')].slice(-50).join('')}`;

async function signInOf(desk: Desk, { id }: Person) {
  const userId = new Types.ObjectId(id);
  const accounts = await accountsOf(desk).find({ userId }).toArray();
  const sessions = await sessionsOf(desk).find({ userId }).toArray();
  return {
    hasPassword: accounts.some(({ providerId }) => providerId === byPassword),
    providers: accounts.flatMap(({ providerId: issuer, accountId: subject }) =>
      issuer === byPassword ? [] : { issuer, subject },
    ),
    sessions: sessions.map(({ name, createdAt, expiresAt, lastUsedAt }) => {
      return { apiToken: name, createdAt, expiresAt, lastUsedAt };
    }),
  };
}

/** On other people's tickets. */
async function commentsOf({ models }: Desk, person: Person, own: number[]) {
  const written = { ...eventsBy(person), ticket: { $nin: own }, internal: false, text: { $type: 'string' } } as const;
  const events = await models.events.find(written).sort({ at: 1 }).lean();
  return events.map(({ ticket, at, text }) => ({ ticket: keyOf(ticket), at, text }));
}

async function feedbackOf(desk: Desk, { id }: Person) {
  const ratings = await learningStore(desk).ratings.find({ person: id }).sort({ seq: 1 }).toArray();
  const votes = await desk.models.feedback.find({ _id: new RegExp(`/${id}$`) }).lean();
  const links = await desk.models.outageLinks.find({ 'person.id': id, follows: true }).lean();
  return {
    answers: ratings.map(({ seq, thumb, at }) => ({ seq, thumb, at })),
    articles: votes.map(({ article, helped, at }) => ({ article, helped, at })),
    outagesFollowed: links.map(({ outage }) => outage),
  };
}

async function learningOf(desk: Desk, { id }: Person) {
  const { archive, drafts } = learningStore(desk);
  const archived = await archive.find({ person: id }).sort({ at: 1 }).toArray();
  const drafted = await drafts.find({ 'evidence.person': id }).toArray();
  const labelled = await reviewStore(desk).cases.find({ person: id }).toArray();
  return {
    labelled: labelled.map(({ at, text, skills }) => ({ at, text, skills })),
    archived: archived.map(({ at, text, tags }) => ({ at, text, tags })),
    inDrafts: drafted.flatMap(({ skill, status, evidence }) =>
      evidence.flatMap(({ person, at, text }) => (person === id ? { at, text, skill, status } : [])),
    ),
  };
}

/** Without the values, which may be about other people. */
async function activityOf({ models }: Desk, { id }: Person) {
  const rows = await models.audit.find({ 'actor.id': id }, { at: 1, action: 1, outcome: 1 }).sort({ at: 1 }).lean();
  return rows.map(({ at, action, outcome }) => ({ at, action, outcome }));
}
