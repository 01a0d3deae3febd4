// Who may run each built-in skill, and on what. A skill that has no line here fails access.test.ts.

const everyone = (slots = {}) => ({ audience: 'everyone', slots });

/** Tried on a ticket of the owner's. */
const onTicket = (audience: string, slots = {}) => ({ audience, slots, ticket: 'open' });

export const skillRules = {
  confirm_article_helped: everyone(({ slug }) => ({ article: slug })),
  file_general_request: everyone({ description: 'A new chair' }),
  follow_outage: everyone(({ outage }) => ({ outage })),
  create_access_request: everyone({ system: 'Tableau', reason: 'Figures' }),
  create_asset_ticket: everyone({ asset_type: 'laptop', reason: 'Mine is old' }),
  create_incident_ticket: everyone({ description: 'It will not start', fault_type: 'hardware' }),
  request_account_recovery: everyone({ recovery_kind: 'password', system: 'Mail' }),
  escalate_to_human: everyone({ reason: 'It is hard to say' }),
  list_tickets: everyone({ scope: 'all', status: 'any' }),
  query_incident_report: everyone({ period: '2020-01-01~2020-01-31' }),
  query_knowledge_base: everyone({ query: 'plotters' }),
  query_service_status: everyone(),

  query_ticket_status: onTicket('readers'),
  query_ticket_history: onTicket('readers'),
  query_sla_deadline: onTicket('readers'),
  query_notification_history: onTicket('readers'),
  add_ticket_comment: onTicket('readers', { comment: 'Any news?' }),
  attach_evidence: onTicket('requester', async (_cast, caller) => ({ file: [await caller.upload('mine')] })),
  cancel_ticket: onTicket('requester'),
  mark_ticket_solved: onTicket('requester'),
  reassign_ticket: onTicket('requester', ({ people }) => ({ assignee: people.operator.person.email })),
  remind_ticket_assignee: onTicket('requester'),
  update_ticket_priority: onTicket('requester', { priority: 'high' }),
  reopen_ticket: { ...onTicket('requester', { reason: 'It is back' }), ticket: 'solved' },
  notify_requester: onTicket('staff', { message: 'Please call us' }),
};
