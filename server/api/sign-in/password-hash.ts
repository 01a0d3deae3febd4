// A stored password is `salt:key` in hexadecimal, by scrypt.
import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

const cost = { N: 16_384, r: 16, p: 1, maxmem: 64 * 1024 * 1024 };
const keyBytes = 64;

const derive = (password: string, salt: string) =>
  new Promise<Buffer>((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, keyBytes, cost, (error, key) => (error ? reject(error) : resolve(key))),
  );

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return `${salt}:${(await derive(password, salt)).toString('hex')}`;
}

/** Takes as long with no hash as with one, so the time does not tell who has an account. */
export async function isPassword(password: string, hash = ''): Promise<boolean> {
  const [salt = '', key = ''] = hash.split(':');
  const [given, stored] = [await derive(password, salt), Buffer.from(key, 'hex')];
  return stored.length === keyBytes && timingSafeEqual(given, stored);
}
