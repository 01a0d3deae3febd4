// Who may call each route. A route that has no line here fails access.test.ts.
//
// A rule may give `body`, `query` and the path's parts by name, or a function that makes them from the cast. A part
// that is not given names nothing that exists, which is enough to tell a role's 403 from an answer behind the gate.

const rule =
  (audience: string, allowed: number[], refused: number[]) =>
  (call = {}) => ({ audience, allowed, refused, call });

const byRole = (audience: string) => rule(audience, [200, 400, 404, 409], [403]);
/** Tried on real records, which are the owner's. The allowed must succeed. */
const onRecord = (audience: string) => rule(audience, [200], [403, 404]);

const [staff, operators] = ['staff', 'operators'].map(byRole);
const [everyone, readers, requester, owner] = ['everyone', 'readers', 'requester', 'owner'].map(onRecord);
/** Strangers too. Every caller gets this status. */
const anyone = (status: number, call = {}) => ({ audience: 'anyone', status, call });

const ticket = ({ key }) => ({ key });
const onTicket = (body: object) => (cast) => ({ ...ticket(cast), body });
const theOwner = ({ people }) => ({ id: people.owner.person.id });
const theTrace = ({ trace }) => ({ id: trace });
const site = { name: 'Pune', zone: 'UTC', workdays: [1], hours: [{ from: 0, to: 60 }], holidays: [], makeUpDays: [] };
const team = { name: 'Print', aliases: [], categories: [] };
const words = { en: 'Words' };
const period = { period: '2027-01-01~2027-01-31' };
const version = '1.0.0';

export const routeRules = {
  'GET /healthz': anyone(200),
  'GET /metrics': anyone(404),
  'GET /api/session': anyone(200),
  'GET /api/auth/methods': anyone(200),
  'POST /api/auth/sign-in/email': anyone(401, { body: { email: 'nobody@example.com', password: 'none' } }),
  'POST /api/auth/sign-out': anyone(200),
  'GET /api/auth/oidc': anyone(404),
  'GET /api/auth/oidc/callback': anyone(404),
  'POST /api/auth/forgotten': anyone(409),
  'POST /api/auth/recovery': anyone(400),
  'POST /api/demo/sign-in': anyone(404, { body: { email: 'anyone@example.com', role: 'operator' } }),
  'GET /api/invitations/:token': anyone(404),
  'POST /api/invitations/:token': anyone(404, { body: { password: 'a long enough password' } }),

  'PATCH /api/me': everyone({ body: { language: 'en' } }),
  'GET /api/me/export': everyone(),
  'GET /api/me/password': everyone(),
  'POST /api/me/password': byRole('everyone')(),
  'GET /api/me/tokens': everyone(),
  'POST /api/me/tokens': everyone({ body: { name: 'Script' } }),
  'DELETE /api/me/tokens/:id': owner(({ people }) => people.owner.ok('me/tokens', { name: 'kumquat' })),

  'GET /api/assignees': everyone(),
  'GET /api/colleagues': everyone({ query: { name: 'owner' } }),
  'GET /api/people': staff(),
  'GET /api/people.csv': staff(),
  'PATCH /api/people/:id': operators((cast) => ({ ...theOwner(cast), body: { role: 'employee' } })),
  'DELETE /api/people/:id': operators(),
  'POST /api/people/:id/restore': operators(theOwner),
  'GET /api/people/:id/export': onRecord('operators')(theOwner),
  'POST /api/people/:id/erasure': operators((cast) => ({ ...theOwner(cast), body: { confirm: 'not theirs' } })),
  'POST /api/invitations': operators({ body: { email: 'new@example.com', name: 'New', role: 'operator' } }),
  'GET /api/people/invitations': operators(),
  'POST /api/people/invitations': operators({ body: { text: 'new@example.com', by: 'preview' } }),
  'DELETE /api/people/invitations/:email': operators(),
  'GET /api/privacy': operators(),
  'PUT /api/privacy/retention': operators({ body: { conversations: 90, traces: 30, handoffs: 90, archive: 90 } }),

  'POST /api/chat/messages': everyone(({ key }) => ({ body: { id: 'asking', text: `What is the status of ${key}?` } })),
  'POST /api/chat/dialogs/:id': owner(async (cast) => ({ id: await cast.newDialog(), body: { answer: 'confirm' } })),
  'GET /api/chat/events': everyone(),
  'GET /api/chat/starters': everyone(),
  'GET /api/chat/commands': everyone(),
  'GET /api/chat/ratings': everyone(),
  'POST /api/chat/ratings': everyone(async (_cast, caller) => ({
    body: { seq: (await caller?.press('list_tickets'))?.seq, thumb: 'up' },
  })),
  'GET /api/chat/handoff': everyone(),
  'POST /api/chat/handoff/leave': everyone(),

  'GET /api/tickets': everyone({ query: { scope: 'all' } }),
  'GET /api/tickets.csv': everyone({ query: { scope: 'all' } }),
  'GET /api/tickets/counts': staff(),
  'POST /api/tickets/bulk': staff({ body: { action: 'solve', tickets: [{ key: 'IT-1' }] } }),
  'GET /api/tickets/:key': readers(ticket),
  'GET /api/tickets/:key/similar': onRecord('staff')(ticket),
  'GET /api/tickets/:key/articles': readers(ticket),
  'POST /api/tickets/:key/comments': readers(onTicket({ text: 'Any news?' })),
  'POST /api/tickets/:key/attachments': requester(async ({ key }, caller) => ({
    key,
    body: { files: [await caller?.upload('mine')] },
  })),
  'POST /api/tickets/:key/actions': requester(async (cast) => ({
    key: await cast.newTicket(),
    body: { action: 'cancel' },
  })),
  'POST /api/files': everyone({ file: true }),
  'GET /api/files/:id': readers(({ file }) => ({ id: file })),
  'GET /api/approvals': everyone(),
  'POST /api/approvals/:id': staff({ body: { verdict: 'approve' } }),
  'GET /api/reports': staff({ query: period }),
  'GET /api/reports.csv': staff({ query: period }),

  'POST /api/presence': staff(),
  'GET /api/handoffs': staff(),
  'GET /api/handoffs/:id': staff(),
  'POST /api/handoffs/:id/join': staff(),
  'POST /api/handoffs/:id/messages': staff({ body: { text: 'Hello' } }),
  'POST /api/handoffs/:id/ticket': staff({ body: { title: 'A fault' } }),
  'POST /api/handoffs/:id/hand-back': staff(),
  'GET /api/saved-replies': staff(),
  'POST /api/saved-replies': staff({ body: { title: 'Hello', text: 'Hello' } }),
  'PATCH /api/saved-replies/:id': staff({ body: { title: 'Hello', text: 'Hello' } }),
  'DELETE /api/saved-replies/:id': staff(),

  'GET /api/articles': everyone(),
  'GET /api/articles/:slug': everyone(({ slug }) => ({ slug })),
  'POST /api/articles/:slug/feedback': everyone(({ slug }) => ({ slug, body: { helped: true } })),
  'GET /api/articles/:slug/source': staff(),
  'POST /api/articles': staff(),
  'POST /api/articles/import': staff(),
  'POST /api/articles/:slug': staff({ body: { version: 1 } }),
  'DELETE /api/articles/:slug': staff(),

  'GET /api/outages': everyone(),
  'POST /api/outages/:id/follow': everyone(({ outage }) => ({ id: outage, body: { following: true } })),
  'POST /api/outages': staff({ body: { kind: 'down', title: words, text: words, services: [] } }),
  'POST /api/outages/:id/updates': staff({ body: { text: words } }),
  'POST /api/outages/:id/tickets': staff({ body: { tickets: [] } }),
  'DELETE /api/clusters/:id': staff(),
  'POST /api/services': staff({ body: { name: words } }),
  'POST /api/services/:id': staff({ body: { name: words } }),
  'DELETE /api/services/:id': staff(),

  'GET /api/settings': staff(),
  'PATCH /api/settings': operators(),
  'POST /api/settings/sites': operators({ body: site }),
  'PUT /api/settings/sites/:id': operators({ body: site }),
  'DELETE /api/settings/sites/:id': operators(),
  'POST /api/settings/teams': operators({ body: team }),
  'PUT /api/settings/teams/:name': operators({ body: team }),
  'DELETE /api/settings/teams/:name': operators(),
  'GET /api/first-run': operators(),
  'PATCH /api/first-run': operators({ body: { step: 'teams', skipped: true } }),
  'POST /api/imports/:kind': operators({ kind: 'people' }),
  'POST /api/imports/:kind/preview': operators({ kind: 'people' }),

  'GET /api/delivery': operators(),
  'PATCH /api/delivery': operators({ body: { weeklyReport: false } }),
  'POST /api/delivery/retry': operators(),
  'POST /api/delivery/dismiss': operators(),
  'POST /api/delivery/test': operators(),
  'POST /api/webhooks': operators({ body: { name: 'Board', format: 'generic', url: '' } }),
  'PATCH /api/webhooks/:id': operators(),
  'DELETE /api/webhooks/:id': operators(),
  'POST /api/webhooks/:id/test': operators(),

  'GET /api/skills': operators(),
  'GET /api/skills/:name': operators(),
  'GET /api/skills/:name/diff': operators({ query: { to: version } }),
  'PATCH /api/skills/:name': operators({ body: { off: true } }),
  'POST /api/skills/:name/rollout': operators({ body: { version, stage: 100 } }),
  'POST /api/skills/:name/rollback': operators({ body: { version } }),
  'POST /api/skills/:name/verdict': operators({ body: { version, verdict: 'approve' } }),

  'GET /api/drafts': operators(),
  'POST /api/drafts/run': operators(),
  'GET /api/drafts/:id': operators(),
  'PATCH /api/drafts/:id': operators({ body: { revision: '1', files: {} } }),
  'POST /api/drafts/:id': operators({ body: { verdict: 'approve' } }),
  'POST /api/drafts/:id/lint': operators(),
  'POST /api/drafts/:id/evaluation': operators(),
  'POST /api/drafts/:id/chat': operators({ body: { moves: [] } }),
  'GET /api/archive': operators(),
  'GET /api/cases': operators(),
  'POST /api/cases': operators({ body: { turn: 'none', skills: [] } }),
  'DELETE /api/cases/:id': operators(),
  'GET /api/learned.tgz': operators(),

  'GET /api/skill-health': operators(),
  'GET /api/skill-health/:name': operators(),
  'POST /api/skill-health/count': operators(),
  'POST /api/skills/:name/manual': operators(),
  'GET /api/traces': operators(),
  'GET /api/traces/:id': onRecord('operators')(theTrace),
  'POST /api/traces/:id/replay': onRecord('operators')(theTrace),
  'GET /api/audit': operators(),
  'GET /api/audit/actions': operators(),
  'GET /api/audit.csv': operators(),
  'GET /api/training.jsonl': operators(),
};
