// The code flow of OpenID Connect. The library is loaded at the first sign-in, so a start needs neither it nor the provider.
import { LRUCache } from 'lru-cache';
import type { ClientAuth, Configuration } from 'openid-client';

import type { OidcSettings } from './sign-in-settings.ts';

/** What a browser keeps between leaving for the provider and coming back. */
export interface Challenge {
  state: string;
  nonce: string;
  verifier: string;
}

/** Who the provider says that someone is. */
export interface Identity {
  issuer: string;
  subject: string;
  /** Only one that the provider vouches for. */
  email: string | null;
  name: string;
  locale: string;
  /** In lower case. Null when the provider says that it has left them out, as Entra ID does past 200. */
  groups: string[] | null;
}

type Claims = Record<string, unknown>;

const library = () => import('openid-client');
const patienceSeconds = 10;

async function discover({ issuer, clientId, clientSecret }: OidcSettings): Promise<Configuration> {
  const client = await library();
  const authenticate: ClientAuth = (server, ...request) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    const method = takesPost ? client.ClientSecretPost : client.ClientSecretBasic;
    return (clientSecret ? method(clientSecret) : client.None())(server, ...request);
  };
  // The settings allow plain HTTP on loopback alone.
  const execute = new URL(issuer).protocol === 'http:' ? [client.allowInsecureRequests] : [];
  return client.discovery(new URL(issuer), clientId, undefined, authenticate, { execute, timeout: patienceSeconds });
}

/** Reads the provider's description of itself, and rejects if that fails. */
export async function checkProvider(settings: OidcSettings): Promise<void> {
  await discover(settings);
}

export function openProvider(settings: OidcSettings, redirectUri: string) {
  // Asked again each minute, so that people hear of an outage here and are not sent to a dead page.
  const discovered = new LRUCache<string, Configuration>({
    max: 1,
    ttl: 60_000,
    fetchMethod: () => discover(settings),
  });
  const configuration = () => discovered.forceFetch(settings.issuer);

  return {
    async begin(): Promise<{ url: string; challenge: Challenge }> {
      const [client, config] = await Promise.all([library(), configuration()]);
      const [state, nonce, verifier] = [client.randomState(), client.randomNonce(), client.randomPKCECodeVerifier()];
      const url = client.buildAuthorizationUrl(config, {
        redirect_uri: redirectUri,
        scope: settings.scopes,
        state,
        nonce,
        code_challenge: await client.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      });
      return { url: url.href, challenge: { state, nonce, verifier } };
    },

    /** `query` is what the provider sent the browser back with. */
    async finish(query: URLSearchParams, { state, nonce, verifier }: Challenge): Promise<Identity> {
      const [client, config] = await Promise.all([library(), configuration()]);
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const tokens = await client.authorizationCodeGrant(config, new URL(`${redirectUri}?${query}`), checks);
      const signed = tokens.claims();
      if (!signed) throw new Error('The provider sent no ID token.');

      const lacksGroups = Object.values(settings.groups).some(Boolean) && !claimAt(signed, settings.groupsClaim);
      const asksMore = (!signed.email || lacksGroups) && config.serverMetadata().userinfo_endpoint;
      const more = asksMore ? await client.fetchUserInfo(config, tokens.access_token, signed.sub) : {};
      return { issuer: signed.iss, subject: signed.sub, ...readClaims(settings, signed, more) };
    },
  };
}

export type Provider = ReturnType<typeof openProvider>;

function readClaims({ groupsClaim, trustsEmail }: OidcSettings, signed: Claims, more: Claims) {
  const claims = { ...more, ...signed };
  // An address and the word for it must come from the same answer.
  const { email, email_verified: isVerified = trustsEmail } = signed.email ? signed : more;
  const groups = claimAt(claims, groupsClaim);
  const areLeftOut = !groups && (claims.hasgroups || claimAt(claims, `_claim_names.${groupsClaim}`));
  return {
    email: String(isVerified) === 'true' ? textOf(email).toLowerCase() || null : null,
    name: textOf(claims.name) || `${textOf(claims.given_name)} ${textOf(claims.family_name)}`.trim(),
    locale: textOf(claims.locale),
    groups: areLeftOut ? null : [groups ?? []].flat().map((group) => textOf(group).toLowerCase()),
  };
}

const textOf = (claim: unknown) => (typeof claim === 'string' ? claim.trim() : '');

/** By its whole name, which may be a URL, or else by a path such as `realm_access.roles`. */
const claimAt = (claims: Claims, name: string): unknown =>
  claims[name] ?? name.split('.').reduce<unknown>((within, key) => Object(within)[key], claims);
