import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

import Provider from 'oidc-provider';

type Account = { sub: string } & Record<string, unknown>;

/** A real OpenID provider on loopback. It answers 503 until `open` has been given the desks that use it. */
export async function startIdentityProvider() {
  let answer: RequestListener = (_request, response) => response.writeHead(503).end();
  const server = createServer((request, response) => answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // To a browser this is another site than the desk's 127.0.0.1, as a real provider is.
  const issuer = `http://localhost:${(server.address() as AddressInfo).port}`;
  const client = { client_id: 'deskhand', client_secret: 'known to both' };
  const publicClient = { client_id: 'deskhand-public', token_endpoint_auth_method: 'none' } as const;
  let account: Account | null = null;

  function open(...desks: string[]) {
    const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });
    const redirect_uris = desks.map((url) => `${url}/api/auth/oidc/callback`);
    const provider = new Provider(issuer, {
      clients: [client, publicClient].map((each) => ({
        ...each,
        redirect_uris,
        id_token_signed_response_alg: 'ES256',
      })),
      jwks: { keys: [key] },
      cookies: { keys: ['for tests'] },
      claims: {
        email: ['email', 'email_verified'],
        profile: ['name', 'locale', 'groups', 'hasgroups'],
        roles: ['realm_access'],
      },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ ...account, sub }) }),
    });

    async function interact(request: IncomingMessage, response: ServerResponse) {
      if (!account) return provider.interactionFinished(request, response, { error: 'access_denied' });
      const { params } = await provider.interactionDetails(request, response);
      const grant = new provider.Grant({ accountId: account.sub, clientId: String(params.client_id) });
      grant.addOIDCScope(String(params.scope));
      const result = { login: { accountId: account.sub }, consent: { grantId: await grant.save() } };
      return provider.interactionFinished(request, response, result);
    }
    const serve = provider.callback();
    answer = (request, response) => (request.url?.startsWith('/interaction/') ? interact : serve)(request, response);
  }

  return {
    env: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: client.client_id, OIDC_CLIENT_SECRET: client.client_secret },
    envWithoutSecret: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: publicClient.client_id },
    open,
    /** Who the next visitor proves to be. Null is someone who cancels. */
    expectVisitor(next: Account | null) {
      account = next;
    },
    stop: () => server.close().closeAllConnections(),
  };
}
