/** General English words for values, as phrases in the notation of `match.ts`. */
export const values = {
  /** A number after one of these is a ticket's. */
  ticketNouns: ['ticket', 'tickets', 'tkt', 'tix', 'case', 'request', 'req', 'incident', 'inc', 'issue', 'sr'],
  ticketSuffixes: ['ticket'],
  numberMarks: ['no', 'no.', 'nr', 'num', 'number', 'id', 'ref', 'reference'],
  /** A number after one of these is not a ticket's. */
  numberedThings: [
    '(room|rm|office|suite|desk|seat|floor|building|block|gate|hall|lab|ward|bay|bed|site|store|branch|rack|line)',
    '(error|err|code|fault|http|event|exception|throws|throwing|returns|returning|shows|showing|displays|gives)',
    '(ext|ext.|extension|phone|mobile|tel|dial|pin|port|vlan|channel|zip|postcode|ending|ending in)',
    '(model|version|ver|build|release|series|serial|tag|asset|firmware|patch|kb|iso|rfc|rtx|gtx|pro)',
    '(order|invoice|po|quote|claim|flight|contract|policy|project|account|badge|employee|staff|centre|center|form)',
    '(cost|costs|costing|price|priced at|budget|budget of|worth|paid|pay|spent|usd|eur|gbp|rmb)',
    '(year|fy|q1|q2|q3|q4|h1|h2|than|around|roughly|approx|approximately|nearly|almost|least|all|every)',
  ],
  /** May stand between a thing and its number. */
  links: ['is', 'was', 'of', 'at'],
  /** A number before one of these is a measure, or the name of something else. */
  units: [
    '(sec|second|min|minute|hr|hour|day|week|wk|month|year|time)[s]',
    '(am|pm|ms|kb|mb|gb|tb|mbps|hz|mhz|dpi|px|rpm|inch|inches|percent|x)',
    '(dollar|euro|pound|buck)[s]',
    '(usd|eur|gbp|rmb|yuan|quid)',
    '(people|staff|users|employees|students|seats|licences|licenses|pages|rows|lines|files|emails|messages)',
    '(items|records|photos|units|pcs|copies|tickets|contacts|devices|errors|error|series|model|port|street|road)',
  ],
  determiners: ['a', 'an', 'the', 'my', 'our', 'your', 'his', 'her', 'their', 'new', 'old'],
  prepositions: [
    '(on|onto|in|into|to|for|of|about|with|from|at|by|re|regarding|under|against|over|off|up|out|down|back|after)',
  ],
  /** A number that could be a year is a ticket's only after one of these. */
  beforeTicketNotYear: ['on', 'about', 'has', 'is', 'with', 'regarding'],
  listJoiners: ['and', 'or', '&', 'not', 'but', 'i (mean|meant)', 'dup* of', '[the] same as'],

  passwordNouns: ['password', 'passwd', 'pwd', 'pw', 'passcode', 'passphrase', 'pin', 'pin code'],
  keyNouns: ['(api|access|secret|private|licence|license|recovery|product) key', 'token', 'secret', 'pass'],
  codeNouns: [
    '(verification|security|one time|sms|text|auth*|2fa|mfa|otp|login|backup|recovery|digit) code',
    'otp',
    'totp',
  ],
  /** Between the name of a secret and the secret. */
  secretLinks: ['[(for|on|to|i) ...] (is|was) [now|still|just]', "'s", '[is|was] [set|changed|reset] to'],
  /** What people say about a password, as against the password itself. */
  passwordStates: [
    '(wrong|right|correct|incorrect|valid|invalid|fine|good|okay|weak|strong|long|short|same|different|blank|empty)',
    '(gone|lost|stolen|forgotten|unknown|broken|dead|stale|overdue|expire|reset|change|work|known|written|sent)',
    '(safe|unsafe|secure|insecure|simple|complex|easy|hard|temporary|default|mandatory|necessary|case sensitive)',
    '(there|here|what|that|this|mine|them|today|tomorrow|again|still|also|never|please|thanks|help|none|something)',
    '(ready|active|inactive|useless|rubbish|toast|stuck|down|sync|login|outdated|obsolete|urgent|private|enough)',
  ],
};
