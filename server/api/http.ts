import express, { type ErrorRequestHandler, type Express, type Request, type Response } from 'express';
import helmet from 'helmet';

import type { Actor } from '../desk/change.ts';
import { auditRefusal } from '../desk/commit.ts';
import { Refusal, type RefusalCode } from '../platform/errors.ts';
import { acceptedLanguage, explain, notFound, notSignedIn, TooMany } from './errors.ts';
import { checkLocal, checkOrigin } from './guards.ts';
import type { Route } from './route.ts';
import { accountRoutes } from './routes/account.ts';
import { approvalRoutes } from './routes/approvals.ts';
import { articleRoutes } from './routes/articles.ts';
import { chatRoutes } from './routes/chat.ts';
import { deliveryRoutes } from './routes/delivery.ts';
import { draftRoutes } from './routes/drafts.ts';
import { fileRoutes } from './routes/files.ts';
import { firstRunRoutes } from './routes/first-run.ts';
import { handoffRoutes } from './routes/handoffs.ts';
import { healthRoutes } from './routes/health.ts';
import { importRoutes } from './routes/imports.ts';
import { insightRoutes } from './routes/insights.ts';
import { lockedOutRoutes } from './routes/locked-out.ts';
import { metricsRoutes } from './routes/metrics.ts';
import { outageRoutes } from './routes/outages.ts';
import { peopleRoutes } from './routes/people.ts';
import { privacyRoutes } from './routes/privacy.ts';
import { reportRoutes } from './routes/reports.ts';
import { settingsRoutes } from './routes/settings.ts';
import { signInRoutes } from './routes/sign-in.ts';
import { singleSignOnRoutes } from './routes/single-sign-on.ts';
import { skillRoutes } from './routes/skills.ts';
import { ticketRoutes } from './routes/tickets.ts';
import type { Services } from './services.ts';
import { credentialsIn } from './sign-in/callers.ts';
import { largestPayload } from './validate.ts';
import { webApp } from './web-app.ts';

export const allRoutes = (services: Services): Route[] =>
  [
    healthRoutes,
    signInRoutes,
    singleSignOnRoutes,
    lockedOutRoutes,
    accountRoutes,
    peopleRoutes,
    chatRoutes,
    ticketRoutes,
    fileRoutes,
    approvalRoutes,
    settingsRoutes,
    deliveryRoutes,
    reportRoutes,
    articleRoutes,
    outageRoutes,
    importRoutes,
    handoffRoutes,
    skillRoutes,
    draftRoutes,
    insightRoutes,
    privacyRoutes,
    firstRunRoutes,
    metricsRoutes,
  ].flatMap((routes) => routes(services));

export function createHttpApp(services: Services): Express {
  const app = express();
  // A trusted proxy may say who its client is, which is whom password attempts are counted against.
  app.set('trust proxy', services.settings.trustedProxies);
  app.set('etag', false);
  app.use(securityHeaders(services));
  app.use((request, _response, next) => {
    if (services.demo) checkLocal(request.headers);
    const isWrite = !['GET', 'HEAD'].includes(request.method);
    if (isWrite && !credentialsIn(request.headers).token) checkOrigin(request.headers, services.publicUrl);
    next();
  });

  const verbs = { GET: 'get', POST: 'post', PUT: 'put', PATCH: 'patch', DELETE: 'delete' } as const;
  for (const route of allRoutes(services)) {
    const [method, path] = route.address.split(' ') as [keyof typeof verbs, string];
    app[verbs[method]](path, (request, response) => {
      const respond = () => answer(services, route, request, response);
      // Health and metrics are how an operator hears that the database is away.
      return path.startsWith('/api/') ? services.database.unlessAway(respond) : respond();
    });
  }
  app.use('/api', nothingHere);
  app.use(webApp(), nothingHere);
  app.use(answerError(services));
  return app;
}

const parseJson = express.json({ limit: largestPayload });

/** Not these: a request that could not be read, or one of too many. */
const auditedCodes: RefusalCode[] = ['forbidden', 'not_found', 'conflict', 'too_large'];

async function answer({ desk, callers }: Services, route: Route, request: Request, response: Response) {
  response.set('Cache-Control', 'no-store');
  const call = { request, response, param: (name: string) => String(request.params[name]) };
  const readBody = () =>
    new Promise((resolve, reject) => parseJson(request, response, (error) => (error ? reject(error) : resolve(null))));

  let result: object | undefined;
  if (route.access === 'anyone') {
    await readBody();
    result = await route.handle(call);
  } else {
    const caller = await callers.identify(credentialsIn(request.headers));
    if (!caller) throw notSignedIn();
    response.locals.language = caller.person.language;
    await readBody();
    const actor: Actor = { person: caller.person, origin: { channel: 'http' } };
    try {
      result = await route.handle({ ...call, actor });
    } catch (error) {
      // A command has audited its own refusal. This is for reads, uploads and the checks that come before a command.
      if (error instanceof Refusal && auditedCodes.includes(error.code)) {
        await auditRefusal(desk, actor, route.address, { ...request.params }, error);
      }
      throw error;
    }
  }
  if (result) response.json(result);
}

function nothingHere(): never {
  throw notFound();
}

const securityHeaders = ({ publicUrl }: Services) =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Previews of files that have not been sent yet.
        imgSrc: ["'self'", 'blob:'],
        baseUri: ["'none'"],
        objectSrc: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: publicUrl.startsWith('https:') && { includeSubDomains: false },
  });

const answerError =
  ({ log }: Services): ErrorRequestHandler =>
  (error, request, response, _next) => {
    if (response.headersSent || response.destroyed) {
      // Cutting the connection is the only way left to say that a download is incomplete.
      if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') log.warn({ err: error }, 'A response was cut short');
      return void response.destroy();
    }
    const language = response.locals.language ?? acceptedLanguage(request.headers);
    const { status, body } = explain(asRefusal(error) ?? error, language, log);
    if (error instanceof TooMany) response.set('Retry-After', String(error.seconds));
    response.status(status).type('json').json(body);
  };

/** Express and its body parser mark the errors that are the caller's fault with a status. */
function asRefusal({ status = 500 }: { status?: number }) {
  if (status === 404) return notFound();
  if (status === 413) return new Refusal('too_large', { en: 'The request is too large.', zh: '请求内容过大。' });
  if (status >= 500) return undefined;
  return new Refusal('invalid', {
    en: 'The request cannot be read. Check its address, and that its body is JSON in UTF-8.',
    zh: '无法读取请求。请检查地址，并确认内容是 UTF-8 编码的 JSON。',
  });
}
