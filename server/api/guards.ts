import type { IncomingHttpHeaders } from 'node:http';

import { Refusal } from '../platform/errors.ts';
import { isLoopbackName } from '../platform/sign-in-settings.ts';

/**
 * A browser sends the cookie whichever page asks, so a write or a socket that relies on it must come from our own.
 * Browsers always name the origin of those, so a request without one comes from a program.
 */
export function checkOrigin({ origin, host }: IncomingHttpHeaders, publicUrl: string) {
  if (origin === undefined || origin === publicUrl) return;
  // Anyone on the network can forge the plain HTTP twin of a secure desk.
  const isTwin = origin === publicUrl.replace(/^https:/, 'http:');
  if (!isTwin && URL.canParse(origin) && new URL(origin).host === host) return;
  throw new Refusal('forbidden', {
    en: 'This request came from another site. If the desk is behind a proxy, set PUBLIC_URL to its address.',
    zh: '此请求来自其他网站。如果服务台位于代理之后，请将 PUBLIC_URL 设为其地址。',
  });
}

const proxyHeader = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;

/** Anyone may be anyone in the demo, so it must not be reachable through a tunnel or a name that points at loopback. */
export function checkLocal(headers: IncomingHttpHeaders) {
  const hostName = headers.host?.replace(/:\d+$/, '') ?? '';
  if (isLoopbackName(hostName) && !Object.keys(headers).some((name) => proxyHeader.test(name))) return;
  throw new Refusal('forbidden', {
    en: 'The demo answers only on the machine that runs it. Start Deskhand without --demo to serve other people.',
    zh: '演示模式仅限本机访问。如需供他人使用，请不带 --demo 启动 Deskhand。',
  });
}
