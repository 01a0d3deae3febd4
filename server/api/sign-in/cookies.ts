import { parse } from 'cookie';
import type { Response } from 'express';

export function openCookies({ publicUrl, demo }: { publicUrl: string; demo: boolean }) {
  const isHttps = publicUrl.startsWith('https:');

  function cookie(name: string) {
    // A trusted proxy may also say that the request came over TLS.
    const options = ({ req }: Response) =>
      ({ httpOnly: true, sameSite: 'lax', secure: isHttps || req.secure }) as const;
    return {
      read: (header = '') => parse(header)[name],
      set(response: Response, value: string, until: Date) {
        response.cookie(name, value, { ...options(response), maxAge: until.getTime() - Date.now() });
      },
      clear(response: Response) {
        response.clearCookie(name, options(response));
      },
    };
  }

  // Cookies ignore ports, so a demo must not sign its user out of a real desk on the same machine.
  const desk = demo ? 'deskhand-demo' : 'deskhand';
  return {
    session: cookie(`${isHttps ? '__Secure-' : ''}${desk}.session_token`),
    /** Held during a visit to the provider. Its prefix keeps a sister domain from planting one. */
    visit: cookie(`${isHttps ? '__Host-' : ''}${desk}.visit`),
  };
}

export type Cookies = ReturnType<typeof openCookies>;
