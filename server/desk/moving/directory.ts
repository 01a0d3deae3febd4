// Finds the people that a file names. Jira and Zammad give names or logins, and seldom addresses.
import { createHash } from 'node:crypto';
import { Types } from 'mongoose';
import { fold } from '../../language/fold.ts';
import type { Person, PersonRef } from '../../protocol/people.ts';
import { realAddress, standInDomain } from '../../protocol/people.ts';
import type { Desk } from '../desk.ts';
import { toPerson } from '../people.ts';
import type { PersonRecord } from '../records.ts';
import { unreadable } from '../sheet.ts';
import { clip } from '../text.ts';

export const longestName = 100;
const address = /^[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[a-z\d-]{1,63}(\.[a-z\d-]{1,63}){1,8}$/;

export const digest = (...parts: unknown[]) => createHash('sha256').update(JSON.stringify(parts)).digest('base64url');

/** Without regard to case, spaces or the order of its words: 王 伟 is 王伟, and "Lee, Ann" is Ann Lee. */
const nameKey = (name: string) =>
  fold(name)
    .replace(/(?<=\p{sc=Han})\s(?=\p{sc=Han})/gu, '')
    .split(/[\s,]+/)
    .sort()
    .join(' ');

/** The address of someone who is known only by name. It is the same in every import. */
export const standInAddress = (name: string) =>
  `${Buffer.from(digest(nameKey(name))).toString('hex', 0, 8)}@${standInDomain}`;

/** From "Ann Lee", "ann@example.com" or "Ann Lee <ann@example.com>". What is not given is empty. */
export function readName(cell: string): PersonRef {
  const text = clip(cell, 400).replace(/^mailto:/i, '');
  const [, name = '', written = text] = /^(.*)[<(]([^<(]*@[^<(]*)[>)]$/.exec(text) ?? [];
  if (!written.includes('@')) return { name: tidyName(text), email: '' };
  return { name: tidyName(name.replaceAll('"', '')), email: readAddress(written) };
}

export const tidyName = (name: string) => clip(name.replace(/\s+/g, ' ').trim(), longestName);

export function fullName(row: { value(field: 'name' | 'firstName' | 'lastName'): string }): string {
  const [first, last] = [row.value('firstName'), row.value('lastName')];
  const joined = /^\p{sc=Han}+$/u.test(last + first) ? last + first : `${first} ${last}`;
  return tidyName(row.value('name') || joined);
}

export function readAddress(text: string): string {
  const email = text.normalize('NFKC').trim().toLowerCase();
  if (address.test(email)) return email;
  throw unreadable(`"${clip(text, 80)}" is not an e-mail address.`, `“${clip(text, 80)}”不是有效的邮箱地址。`);
}

export const loginOf = (email: string) => email.slice(0, email.indexOf('@'));

export const newPerson = ({ name, email }: PersonRef, now: Date): PersonRecord => ({
  _id: new Types.ObjectId(),
  name: name || loginOf(email),
  email,
  role: 'employee',
  language: /\p{sc=Han}/u.test(name) ? 'zh' : 'en',
  team: null,
  createdAt: now,
  updatedAt: now,
});

export type Directory = Awaited<ReturnType<typeof openDirectory>>;

export async function openDirectory(desk: Desk) {
  const everyone = (await desk.models.people.find().lean()).map((record) => toPerson(desk, record));
  const byEmail = new Map(everyone.map((person) => [person.email, person]));
  const byName = new Map<string, Person[]>();
  for (const person of everyone.filter(realAddress)) {
    for (const key of new Set([nameKey(person.name), loginOf(person.email)])) {
      byName.set(key, [...(byName.get(key) ?? []), person]);
    }
  }

  return {
    has: (email: string) => byEmail.has(email),

    /** Everyone who was here when the import began and could be meant. */
    find({ name, email }: PersonRef): Person[] {
      return email ? [byEmail.get(email) ?? []].flat() : (byName.get(nameKey(name)) ?? []);
    },

    /** Adds those who are not here yet, with no password, and gives the means to look any of them up. */
    async admit(wanted: PersonRef[]): Promise<(email: string) => Person> {
      const { people } = desk.models;
      const strangers = [
        ...new Map(wanted.filter(({ email }) => !byEmail.has(email)).map((each) => [each.email, each])),
      ];
      if (strangers.length > 0) {
        await people.bulkWrite(
          strangers.map(([email, stranger], index) => {
            const record = { ...newPerson(stranger, desk.clock()), provisional: true, quiet: index > 0 };
            return { updateOne: { filter: { email }, update: { $setOnInsert: record }, upsert: true } };
          }),
        );
        const added = await people.find({ email: { $in: strangers.map(([email]) => email) } }).lean();
        for (const record of added) byEmail.set(record.email, toPerson(desk, record));
      }
      return (email) => {
        const person = byEmail.get(email);
        if (!person) throw new Error(`${email} was not admitted.`);
        return person;
      };
    },
  };
}
