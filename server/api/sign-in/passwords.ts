import { type ClientSession, Types } from 'mongoose';
import { accountsOf, byPassword, invitationsOf, linksOf, sessionsOf } from '../../desk/accounts/records.ts';
import type { Desk } from '../../desk/desk.ts';
import { findPersonByEmail } from '../../desk/people.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Person } from '../../protocol/people.ts';
import type { PasswordSignIn } from '../../protocol/sign-in-requests.ts';
import type { Allowances } from './allowances.ts';
import { hashPassword, isPassword } from './password-hash.ts';
import { auditFailure } from './trail.ts';

export const passwordsAreOff = () =>
  new Refusal('forbidden', {
    en: 'This desk does not use passwords. Sign in with your company account.',
    zh: '此服务台不使用密码，请用公司账号登录。',
  });

export const findPassword = async (desk: Desk, personId = '') =>
  (await accountsOf(desk).findOne({ providerId: byPassword, accountId: personId }))?.password;

/** Gives the person whose password this is. `address` is the network address that the attempt came from. */
export async function checkPassword(
  desk: Desk,
  { signIn: { byAccount, byAddress } }: Allowances,
  given: PasswordSignIn,
  address: string,
): Promise<Person> {
  const email = given.email.trim().toLowerCase();
  // Counted before the check, so that parallel guesses cannot overdraw; a right password gets its points back.
  await byAddress.spend(address);
  await byAccount.spend(email);

  const person = await findPersonByEmail(desk, email);
  const isRight = await isPassword(given.password, await findPassword(desk, person?.id));
  if (!person || person.removed || !isRight) {
    // What is not somebody's address may be a password in the wrong field.
    const values = { method: 'password', email: person?.email ?? null, address };
    await auditFailure(desk, values, person ? 'Wrong password' : 'Unknown e-mail address');
    throw new Refusal('unauthenticated', {
      en: 'The e-mail address or the password is wrong.',
      zh: '邮箱或密码不正确。',
    });
  }
  await Promise.all([byAddress.refund(address), byAccount.reset(email)]);
  return person;
}

/** It also ends the person's other sessions, API tokens and links, in case the old password was stolen. */
export async function passwordWrite(
  desk: Desk,
  { id, email }: Person,
  password: string,
  keptSession?: string,
): Promise<(session: ClientSession) => Promise<void>> {
  const [userId, hash] = [new Types.ObjectId(id), await hashPassword(password)];
  const others = keptSession && { _id: { $ne: new Types.ObjectId(keptSession) } };
  return async (session) => {
    const account = { providerId: byPassword, accountId: id };
    await accountsOf(desk).updateOne(account, { $set: { userId, password: hash } }, { upsert: true, session });
    await sessionsOf(desk).deleteMany({ userId, ...others }, { session });
    await invitationsOf(desk).deleteMany(linksOf(email), { session });
  };
}
