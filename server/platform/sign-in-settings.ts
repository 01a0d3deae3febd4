import { isIP } from 'node:net';

import type { Kind, Read } from './settings.ts';

export interface SignInSettings {
  /** Whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed. */
  trustedProxies: string[];
  passwords: boolean;
  oidc?: OidcSettings;
}

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  /** What the sign-in page calls it. */
  name: string;
  scopes: string;
  groupsClaim: string;
  /** A role with no groups is given and taken by hand. */
  groups: { operator?: string[]; handler?: string[]; employee?: string[] };
  domains?: string[];
  /** For a provider that controls its addresses but sends no `email_verified`. */
  trustsEmail: boolean;
  sessionHours: number;
}

export const isLoopbackName = (name: string) => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(name);

const itemsOf = (text: string) => text.split(/[,，]/).flatMap((item) => item.trim() || []);

const anyText: Kind<string> = { expected: 'text', parse: (text) => text };

const onOrOff: Kind<boolean> = {
  expected: 'on or off',
  parse: (text) => (/^(on|true)$/i.test(text) ? true : /^(off|false)$/i.test(text) ? false : undefined),
};

const names: Kind<string[]> = {
  expected: 'names with commas between, or with semicolons if they hold commas',
  parse(text) {
    const items = text.includes(';') ? text.split(';').flatMap((item) => item.trim() || []) : itemsOf(text);
    return items.length > 0 ? items.map((item) => item.toLowerCase()) : undefined;
  },
};

function isNetwork(text: string) {
  const [, address = '', bits = 1] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

const proxies: Kind<string[]> = {
  expected: 'none, or a list of addresses, networks such as 10.0.0.0/8, and loopback',
  parse(text) {
    const items = itemsOf(text.toLowerCase());
    if (items.join() === 'none') return [];
    return items.every((item) => item === 'loopback' || isNetwork(item)) ? items : undefined;
  },
};

const issuerAddress: Kind<string> = {
  expected: 'an address that starts with https://',
  parse(text) {
    if (!URL.canParse(text)) return undefined;
    const { protocol, hostname } = new URL(text);
    const isSafe = protocol === 'https:' || (protocol === 'http:' && isLoopbackName(hostname));
    return isSafe ? text.replace(/\/\.well-known\/openid-configuration$/, '') : undefined;
  },
};

const hours: Kind<number> = {
  expected: 'a whole number from 1 to 720',
  parse: (text) => (/^[1-9]\d*$/.test(text) && Number(text) <= 720 ? Number(text) : undefined),
};

export function readSignInSettings(read: Read, problems: string[]): SignInSettings {
  const trustedProxies = read('TRUSTED_PROXIES', proxies) ?? ['loopback'];
  const passwords = read('PASSWORD_SIGN_IN', onOrOff) ?? true;
  const [issuer, clientId] = [read('OIDC_ISSUER', issuerAddress), read('OIDC_CLIENT_ID', anyText)];
  if (issuer && clientId) return { trustedProxies, passwords, oidc: { issuer, clientId, ...readOidcOptions(read) } };

  if (issuer) problems.push('OIDC_CLIENT_ID must be set when OIDC_ISSUER is.');
  else if (clientId && !read('OIDC_ISSUER', anyText)) problems.push('OIDC_ISSUER must be set when OIDC_CLIENT_ID is.');
  else if (!passwords) problems.push('PASSWORD_SIGN_IN must be on without OIDC_ISSUER, or nobody could sign in.');
  return { trustedProxies, passwords };
}

const readOidcOptions = (read: Read): Omit<OidcSettings, 'issuer' | 'clientId'> => ({
  clientSecret: read('OIDC_CLIENT_SECRET', anyText),
  name: read('OIDC_NAME', anyText) ?? 'SSO',
  scopes: [...new Set(['openid', ...(read('OIDC_SCOPES', anyText) ?? 'email profile').split(/[\s,]+/)])].join(' '),
  groupsClaim: read('OIDC_GROUPS_CLAIM', anyText) ?? 'groups',
  groups: {
    operator: read('OIDC_OPERATOR_GROUPS', names),
    handler: read('OIDC_HANDLER_GROUPS', names),
    employee: read('OIDC_EMPLOYEE_GROUPS', names),
  },
  domains: read('OIDC_DOMAINS', names)?.map((domain) => domain.replace(/^@/, '')),
  trustsEmail: read('OIDC_TRUST_EMAIL', onOrOff) ?? false,
  sessionHours: read('OIDC_SESSION_HOURS', hours) ?? 24,
});
