/** General English words for values, as phrases in the notation of `match.ts`. */
export const values = {
  /** A number after one of these is a ticket's. */
  ticketNouns: ['ticket[s]|tkt|tix|case|request|req|incident|inc|issue|sr', 'tikcet|tiket|tciket|ticekt|tickt|ticke'],
  /** These mean nothing else, so a short number after one is a ticket's too. */
  plainTicketNouns: ['ticket'],
  ticketSuffixes: ['ticket'],
  numberMarks: ['no', 'no.', 'nr', 'num', 'number', 'id', 'ref', 'reference'],
  /** A number after one of these is not a ticket's. */
  numberedThings: [
    'printer|copier|scanner|machine|pc|server|terminal|till|station|unit|batch|lot',
    "since|makes|(call|ring|reach|phone|text) (me|us) (on|at)|(i'm|i am|we're|we are|sit*) (in|at)",
    'error|err|code|fault|http|event|exception|throws|throwing|returns|returning|shows|showing|displays|gives|seeing|(called|rang|phoned|emailed) at',
    'ext|ext.|extension|phone|mobile|tel|dial|pin|port|vlan|channel|zip|postcode|ending|ending in',
    'model|version|ver|build|release|series|serial|tag|asset|firmware|patch|kb|iso|rfc|rtx|gtx|pro',
    'customer|client|supplier|vendor|shipment|parcel|transaction|pipeline|process|pid|commit|vm|node|host',
    'order|invoice|po|quote|claim|flight|contract|policy|project|account|badge|employee|staff|centre|center|form',
    'cost|costs|costing|price|priced at|budget|budget of|worth|paid|pay|spent|usd|eur|gbp|rmb',
    'year|fy|q1|q2|q3|q4|h1|h2|than|around|roughly|approx|approximately|nearly|almost|least|all|every',
  ],
  places: [
    'room|rm|office|suite|desk|seat|floor|building|block|gate|hall|lab|ward|bay|bed|site|store|branch|rack|line',
  ],
  /** May stand between a thing and its number. */
  links: ['is', 'was', 'of', 'at'],
  /** A number before one of these is a measure, or the name of something else. */
  units: [
    '(an|per) (hour|day|week|month)',
    '(sec|second|min|minute|hr|hour|day|week|wk|month|year|time)[s]',
    'am|pm|ms|kb|mb|gb|tb|mbps|hz|mhz|dpi|px|rpm|inch|inches|percent|x',
    '(dollar|euro|pound|buck)[s]',
    'usd|eur|gbp|rmb|yuan|quid',
    'people|staff|users|employees|students|seats|licences|licenses|pages|rows|lines|files|emails|messages',
    'items|records|photos|units|pcs|copies|tickets|contacts|devices|errors|error|series|model|port|street|road',
  ],
  determiners: ['a', 'an', 'the', 'my', 'our', 'your', 'his', 'her', 'their', 'new', 'old'],
  prepositions: [
    'on|onto|in|into|to|for|of|about|with|from|at|by|re|regarding|under|against|over|off|up|out|down|back|after',
  ],
  nounPrepositions: ['in|at|on|from|for|of|with|near'],
  /** A bare number after or before one of these can be a ticket's, where otherwise it could not. */
  beforeBareKey: ["(where|what|how|when|why|who) [is|was|'s]"],
  afterBareKey: [] as string[],
  /** A number before one of these is the subject, together with any noun before it. */
  predicates: ["is|isn't|was|has|hasn't|won't|doesn't|didn't|can't|keeps|never|fails|failed|crashed|shows|says|went"],
  /** These may come before a subject and are no nouns. */
  reportingVerbs: ['check|confirm|note|think|guess|hope|says|seems|looks|reopen|close|cancel|fyi|update|*ly'],
  /** A number after one of these is a place or a time. */
  placing: ['in|at|from|by|before|until'],
  /** A number that could be a year is a ticket's only after one of these. */
  beforeTicketNotYear: ['on', 'about', 'has', 'is', 'with', 'regarding'],
  ands: ['[,] and|&|+'],
  listJoiners: ['and', 'or', '&', 'not', 'but', 'i (mean|meant)', 'dup* of', '[the] same as'],

  passwordNouns: [
    'password|pasword|passwrod|passowrd|pass word',
    'passwd',
    'pwd',
    'pw',
    'passcode',
    'passphrase|pass phrase',
    'pin',
    'pin code',
  ],
  signInNouns: ['log in|username|credentials'],
  keyNouns: ['(api|access|secret|private|licence|license|recovery|product) key', 'token', 'secret', 'pass'],
  codeNouns: [
    '(verification|security|one time|sms|text|auth*|2fa|mfa|otp|login|backup|recovery|digit) code',
    'otp',
    'totp',
  ],
  /** These name a one-time code only before six digits, and away from `faultNouns`. */
  looseCodeNouns: ['(the|my|your|that|this|new) code', 'texted [me]|(sms|authenticator) (says|shows|gave me)'],
  faultNouns: ['error*|fault*|exception|postal|zip|cost|budget|asset'],
  /** Words that make several words a remark about a password, and not a passphrase. */
  passwordTalk: [
    'not|no|too|very|so|just|only|almost|about|already|always|now|soon|still|again|ever|never|way|quite|all|more|less',
    'the|a|an|my|your|our|their|his|her|its|it|i|me|we|you|this|that|what|same|every|each|some|any|other|one',
    'to|for|on|in|at|of|as|by|with|from|after|before|since|until|when|because|than|or|out|up|off|over|under|due',
    "is|was|are|be|been|has|have|had|do|does|did|will|won't|isn't|doesn't|can't|cannot|need*|want*|keep*",
    'character*|digit*|letter*|symbol*|day*|week*|month*|year*|time*|problem*|issue*|error*|today|yesterday',
    'password*|account*|login*|reset*|expir*|lock*|fail*|forgot*|policy|request*|required|link|page|prompt*',
  ],
  /** Between the name of a secret and the secret. */
  secretLinks: ['[(for|on|to|i) ...] (is|was) [now|still|just]', "'s", '[is|was] [set|changed|reset] to', '->|=>|→'],
  /** What people say about a password, as against the password itself. */
  passwordStates: [
    'wrong|right|correct|incorrect|valid|invalid|fine|good|okay|weak|strong|long|short|same|different|blank|empty',
    'gone|lost|stolen|forgotten|unknown|broken|dead|stale|overdue|expire|reset|change|work|known|written|sent',
    'safe|unsafe|secure|insecure|simple|complex|easy|hard|temporary|default|mandatory|necessary|case sensitive',
    'there|here|what|that|this|mine|them|today|tomorrow|again|still|also|never|please|thanks|help|none|something',
    'somewhere|nowhere|beyond|nonsense|history|complexity',
    'ready|active|inactive|useless|rubbish|toast|stuck|down|sync|login|outdated|obsolete|urgent|private|enough',
  ],

  /** From zero up. */
  smallNumbers: [
    'zero',
    'one',
    'two',
    'three',
    'four',
    'five',
    'six',
    'seven',
    'eight',
    'nine',
    'ten',
    'eleven',
    'twelve',
    'thirteen',
    'fourteen',
    'fifteen',
    'sixteen',
    'seventeen',
    'eighteen',
    'nineteen',
  ],
  otherNumbers: {
    2: '[a] couple [of]|dual',
    6: 'half [a] dozen',
    12: '[a] dozen',
    20: 'twenty',
    30: 'thirty',
    40: 'forty',
    50: 'fifty',
    60: 'sixty',
    70: 'seventy',
    80: 'eighty',
    90: 'ninety',
    100: '[a] hundred',
    1000: '[a] thousand',
  } as Record<number, string>,
  /** From the first up. */
  ordinals: [
    'first|1st|top',
    'second|2nd',
    'third|3rd',
    'fourth|4th',
    'fifth|5th',
    'sixth|6th',
    'seventh|7th',
    'eighth|8th',
    'ninth|9th',
    'tenth|10th',
  ],
  lastOrdinals: ['last|bottom|final'],
  /** After a number, these say that it counts things. */
  counters: ['x|pcs|units|pieces|sets|pairs|of (them|those|these)'],
  /** Before a number, these say that it counts things. */
  countLabels: ['x|×|(qty|quantity) [of|is|to|:]'],
  sizes: ['in|inch|inches|"|k|g|gb|tb|w|m|metre*|meter*|ft|foot|port|year*|month*|week*|day*|hour*|am|pm|percent'],
  people: [
    'people|staff|of us|(person|colleague|intern|hire|starter|joiner|employee|user|trainee|contractor|agent)[s]',
  ],
  plurals: ['**s|mice'],
  moreOfThem: ['more|new ones|extra|spares|replacements'],
  each: ['each|apiece|per (person|head)|(all|both) need'],
  having: ['(have|has|had|got|using|use|own) [only|just|already]'],
  /** May stand between a number and `people`. */
  headCounters: ['new|more|summer'],

  months: [
    'jan[uary]',
    'feb[ruary|uary]',
    'mar[ch]',
    'apr[il]',
    'may',
    'jun[e]',
    'jul[y]',
    'aug[ust]',
    'sep[t|tember]',
    'oct[ober]',
    'nov[ember]',
    'dec[ember]',
  ],
  weekdays: ['monday', 'tuesday|tues', 'wednesday|weds', 'thursday|thurs', 'friday', 'saturday', 'sunday'],
  nearDays: ['today|tonight|tomorrow|yesterday'],
  timeUnits: {
    hour: 'hour|hr|h',
    day: 'day|d',
    week: 'week|wk|weak|wek|wekk|weeek|weke',
    fortnight: 'fortnight',
    month: 'month|mth|mnth|mo|mnoth|monht|moth|mont',
    quarter: 'quarter|qtr|quater|quartr',
    year: 'year|yr',
  },
  /** Ways to name days. `period-forms.ts` says what each kind means. */
  periods: {
    today: ['today|tday|2day|tonight|this (morning|afternoon|evening)'],
    yesterday: ['yesterday|yday|last night'],
    twoDaysAgo: ['day before yesterday'],
    current: [
      '(this|current|present) [calendar] <unit>[s]',
      '<unit> to date',
      '(start|beginning) of [the|this] <unit>',
    ],
    weekToDate: ['wtd'],
    monthToDate: ['mtd'],
    quarterToDate: ['qtd'],
    yearToDate: ['ytd', 'all year', '[the] new year'],
    previous: ['(last|lst|previous|prev|prior|preceding) [full|calendar] <unit>[s]', 'the last (full|calendar) <unit>'],
    beforePrevious: ['<unit> before last'],
    yearBeforeLast: [] as string[],
    ago: ['<count> <unit>[s] ago'],
    rolling: [
      '(last|past|previous|recent|trailing|rolling|preceding) <count> <unit>[s]',
      '(past|(in|over|during|within|for) the last) <unit>[s]',
    ],
    pastHalfYear: ['(last|past) half [a] year'],
    pastHalfMonth: [] as string[],
    weekend: ['(last|the|past) weekend'],
    weekday: ['[last] <weekday>[s]'],
    weekdayThisWeek: ['this <weekday>', '<weekday> [of] this week'],
    weekdayLastWeek: ['<weekday> [of] last week', 'last week <weekday>'],
    date: [
      '<year>(-|/|.)<monthNumber>(-|/|.)<day>',
      '<month> [the] <day>[st|nd|rd|th] [[,] <year>]',
      '<day>[st|nd|rd|th] [of] <month> [[,] <year>]',
      '<day>(st|nd|rd|th) of <whichMonth>',
    ],
    numericDate: ['<day>(-|/|.)<lastDay>(-|/|.)<year>'],
    dayOfMonth: ['[the] <day>(st|nd|rd|th)'],
    days: [
      '<month> <day>[st|nd|rd|th] <to> [the] <lastDay>[st|nd|rd|th] [[,] <year>]',
      '<day>[st|nd|rd|th] <to> [the] <lastDay>[st|nd|rd|th] [of] (<month> [[,] <year>]|<whichMonth>)',
    ],
    month: ["<month> [[of|,|'] <year>]", '<year>(-|/)<monthNumber>', '<monthNumber>/<year>'],
    months: [] as string[],
    numericDays: ['<monthNumber>(/|.)<day> <to> <lastMonth>(/|.)<lastDay>'],
    firstMonths: ['first <count> months of (<year>|the year)'],
    halfOfMonth: ['<ordinal> half of (<month>|<whichMonth>)'],
    thirdOfMonth: [] as string[],
    weekOf: ['week (of|commencing|starting|beginning) <month> <day>[st|nd|rd|th]'],
    weekOfMonth: ['<ordinal> week (of|in) (<month> [<year>]|<whichMonth>)'],
    lastWeekOfMonth: ['[in|over|during|for] [the] (last|final) week (of|in) (<month> [<year>]|<whichMonth>)'],
    quarter: ['q<count> [[of] <year>]', '<year> q<count>', '<ordinal> quarter [[of] <year>]'],
    half: ['h<count> [[of] <year>]', '<ordinal> half of ([the] <year>|the year)'],
    year: ['<year>'],
  },
  thisYear: ['this year'],
  lastYear: ['last year'],
  thisMonth: ['this month'],
  lastMonth: ['last month'],
  /** Words that a period must not end inside. */
  notPeriods: [] as string[],
  /** A period before one of these is when the answer is needed. */
  occasions: ["['s] [management|team] (meeting|review|stand up)"],
  rangeWords: ['to|till|til|until|through|thru|up to|-|~|—|and'],
  since: ['(since|starting [from]) [the] [(start|beginning) of]'],
  untilNow: ['onward[s]|(to|until|till|up to) (now|date)'],
  /** These are also ordinary words, names or numbers, so they count only after a preposition. */
  doubtfulPeriods: ['may|mar|#'],

  /** What follows is not the value. */
  denials: [
    "no need to|(doesn't|does not) (merit|warrant|need|deserve)|(don't|do not) (make|set|mark) it",
    "(not|isn't|wasn't|aren't|never) [really|actually|for|to|as|even|[all] that|so|very|too|super] [a|an|the|my]",
    "(instead of|rather than|other than|except|no longer|no need for|(don't|do not) (need|want)) [a|an|the|my|another] [new]",
  ],
  /** As `denials`, but never the description of a fault, as "not" is in "not printing". */
  firmDenials: ["(not|isn't|wasn't) (a|an|the)", 'nothing to do with [the|my]'],
  insteadOf: ['not|instead of|rather than'],
  unsure: ["don't know|dunno|no idea|no clue|forgot*|can't remember"],
  /** What follows was the value until now. */
  formerly: [
    'is (with|rated)|(take|remove) the',
    'from [a|an|the]',
    "(is|it's|was) (currently|still|only|marked|logged|filed|showing|sitting|stuck) [as|at|on] [a]",
    '(currently|(marked|logged|filed) it|picked|chose|selected) [as|at] [a]',
    'why ... is ...',
  ],
  /** What comes before is a mistake. */
  mistaken: ['by (mistake|accident)|is (wrong|overkill)'],
  /** What comes before is to be given up. */
  outgrown: ["is (too|no longer|not)|isn't|(doesn't|won't) (cut|do)"],
  /** What comes before works, so it is no clue to what is wrong. */
  working: [
    '[itself] [still] (is|are|was|seems|looks|works|work|working) [all|working] (fine|ok|okay|normally|correct)',
  ],
  /** What follows is the new value. */
  towards: ["(to|into|as|at|be|meant|mean|make (it|this|that)|it's|its|->|→) [a|an|the]"],
  /** What comes before is the new value. */
  settling: ['will do|is enough|instead|please|pls|actually|sorry'],
  /** What follows is already there, so it is not what is asked for. */
  owned: [
    '(i|we) [already|only] (have|got) (a|an|one|two|three|#)',
    '(my|our|his|her|their|this|that|old|current|existing|(for|on|with|of) (a|an|the)) [old|new|work|current]',
  ],
  /** What follows is a ticket that is only mentioned. */
  asides: ['dup* of|dupe of|same as|similar to|related to|covered (by|in)|keep|like|see|unlike'],

  greetings: [
    '(hi|hello|hey|hiya|dear|greetings|good (morning|afternoon|evening|day)) [there|all|team|guys|folks|sir[s]]',
    '(hi|hello|hey|dear) [it] (it|team|helpdesk|help desk|support|desk|colleagues|service desk)',
  ],
  signOffs: ['[many] thanks [a lot|in advance]|thank you [very much]|thx|ty|ta|cheers|[kind|best] regards|yours *'],
  politeness: [
    'please [to]|pls|plz|kindly|(can|could|would|will) (you|u|someone|somebody) [please|kindly]',
    'sorry [to (bother|trouble) you] [again]|asap|urgently|would you (mind|be so kind as to)',
  ],
  /** Said before a value, as in "no, make it 2". */
  leadIns: [
    'like|say|about',
    "(his|her|their|the) name (is|'s)|(he|she) (is|'s) called",
    'no|nope|oh|ok|okay|well|um|uh|hmm|actually|sorry|wait|yes|yeah|just|only|and|but|also|maybe|probably',
    "i (mean|meant|said|think|guess|need|want)|i'd (say|like)|it's|it is|that's|it was|(what|how) about",
    '(make|change|set) (it|that) [to]|[it] should be|more like',
  ],
  because: ['because [of]|cos|coz|cuz|bc|due to|owing to|[the] reason [is|being] [that]|given that|now that|seeing as'],
  /** These give a reason only before a subject: "as I travel", but not "as urgent" or "since Monday". */
  softBecause: ['as|since'],
  subjects: ["i|i'm|i've|we|we're|it|it's|he|she|they|there|the|my|our|mine|this|nobody"],
  /** These start a new part of a sentence. */
  turns: ['so that|so|but|and (then|also|now)|therefore|which (means|makes)'],
  /** What follows says what something is for. */
  purposes: ['for|in order to|to'],
  /** Small words that are a reason in themselves. */
  persisting: ["still|(is|it's|are|came|come) back|isn't"],
  /** What comes before says what something is for. */
  purposeEnds: ['(i|we) (need|want|require)'],
  wishes: [
    'asking for|time for|could do with',
    "need[s|ed]|want[s]|require[s|d]|(would|'d|i'd|we'd|should) like|looking (for|to)|(can|could|may) (i|we)",
  ],
  /** What follows is the text to pass on. */
  openers: [
    'that|saying [that]|to say [that]|and (say|ask|tell) [(them|him|her) [to]] [that]|stating [that]|as follows',
  ],
  /** Said before an answer that is to be passed on. */
  dictations: ['[just] say [that]'],
  topicMarks: ['for|about'],
  /** These come between a request and its text, and belong to neither. */
  bridges: ['with|to|and|about|(on|to|in|into|onto) (it|there|this)'],
  notBridges: [] as string[],
  copulas: ['is|was|has been|has|will be'],
  /** These start a title without adding to it. */
  titleLeadIns: [
    'need|want|to (request|order|get|have)|looking (for|to get)|any chance of|order|requesting|(give|get|send|order) me',
    'just to (update you|let you know)',
    "i (think|believe|have|am having|am getting|need|want|require|keep getting)|i'm (having|getting|facing)|i've got",
    "(i would|i'd|we would|we'd) like|(can|could|may) i (get|have)|we (have|need)|there (is|are)|there's|it seems",
    'looks like|my|our|the|a|an|so|well|urgent|help|fyi|subject|re|i am writing to (inform you|report) [that]',
    'be (informed|advised) that|note that',
  ],
  /** A long title is best cut before one of these. */
  titleBreaks: [
    'unless|until|without|into|that',
    'and|but|so|because|since|when|whenever|while|after|although|which|with|for|from|in|on|at|even',
  ],
  reasonLeadIns: ['yet|oops', "well|oh|um|actually|and|it's because|that's because|just because"],
  /** A part of a sentence that starts with one of these says what is not wanted, or on what terms. It is no reason. */
  hedges: [
    "don't (make|log|file)",
    'let me know|how (long|soon)|when (can|will|would)|sorry (for|about)|(this is|my name is) * [*] (from|in)',
    "it's not (a|an)|no how to",
    "not (a|an|asking)|i don't (need|want) (a|an|the)",
    "if|even if|whether|no need to|don't (bother|open|create|raise)|i'm not (asking|saying|being)|on behalf of",
  ],
  /** After "to", these start a destination and not a purpose. */
  notPurposes: ['the|a|an|my|our|your|his|her|their|this|that|me|us|it|them|be|have|get|request|ask'],
  /** These start a sentence, so the asking is over. */
  sentenceStarts: ["i|i'm|i've|i'll|we|we're|we'll|it's|is|are|was|has|have|can|will"],
  /** Verbs that run into a name where there are no spaces. */
  nameVerbs: [] as string[],
  /** Words that carry no subject of their own. */
  fillers: [
    'no|nope|mean|meant',
    'a|an|the|my|our|your|his|her|their|its|this|that|these|those|some|any|all|every|each|another|other|else|such',
    "i|i'm|i've|i'd|me|myself|mine|we|we've|us|you|u|he|she|him|it|it's|they|them|there|here|one|ones|that's|what's",
    'someone|somebody|anyone|anybody|something|anything|everything|whoever|who|whom|whose|what|which|when|where|how|why',
    'am|is|are|was|were|be|been|being|do|does|did|have|has|had|having|can|could|may|might|shall|should|will|would|must',
    'on|onto|in|into|to|for|of|about|with|from|at|by|re|regarding|under|against|over|off|up|out|down|back|across',
    'and|or|but|so|as|if|then|than|because|since|also|too|just|only|now|again|still|really|very|instead|already|yet',
    'get|got|go|ahead|let|make|like|want|wants|need|needs|needed|give|put|take|help|know|see|try|able|possible',
    'ok|okay|oh|yes|yeah|yep|well|actually|anyway|today|quick|quickly|more|new|same|mate|lol|please|pls|thanks',
  ],
  /** Words that cannot be part of a name or of the description of a ticket, beside `fillers`. */
  nameStops: [
    "no|not|never|don't|isn't|can't|won't|doesn't|nobody|after|before|until|while|tomorrow|tonight|next|last|first",
    'forgot*|lost|wrong|right|old|own|current|latest|recent|previous|earlier|existing|original|whole|different|second',
    'keeps|says|said|went|came|shows|works|using|use|asap|either|both|without|via|through|per|soon|ideally',
  ],

  /** What a ticket is called in "the printer ticket". */
  pointerNouns: ['ticket|tiket|tikcet|tkt|case|request|incident|job|complaint|one'],
  /** As `pointerNouns`, but only after "my" or "the" and a description. */
  loosePointerNouns: ['issue|problem|application|order|fault|thing'],
  ordinalCounters: [] as string[],
  /** Verbs that run into a description where there are no spaces. */
  pointerStops: [] as string[],
  pointerStarts: ['the|my|our|that|this|his|her|their'],
  pointerTopics: [
    '[(i|we) (raised|filed|logged|opened|made|submitted|put in)] (about|regarding|concerning) [the|my|a]',
  ],
  /** Words that say nothing about which ticket is meant. */
  pointerFillers: [
    'old|new|latest|recent|previous|earlier|own|current|original|existing|attached',
    'open|closed|solved|resolved|support|it|help desk|same|other|said|above|newest|most recent|entire',
  ],
  barePointers: ['it|that|this|mine|there|the same'],

  honorifics: ['(mr|mrs|ms|miss|dr|prof|professor)[.]'],
  groups: [
    'administrators|engineers|shift|management|services',
    'team|group|desk|support|line|staff|department|dept|squad|crew|ops|admins|specialists',
  ],
  /** Said after a name, and no part of it. */
  nameTails: ['queue|guys|folks|people'],
  groupNames: ['(first|second|third) (line|level)'],
  towardsPerson: ['to|for'],
  /** After "me", these show that the speaker only owns something. */
  possessions: ['a|an'],
  myself: ['me|myself|mine|i|self'],
  /** What follows is surely a person. */
  personCues: [
    'on behalf of [my|our|the] [colleague|manager|boss|new *]',
    '(colleague|coworker|co worker|teammate|intern|starter|joiner|hire|manager|boss|assistant|contractor) [,|is|called|named]',
  ],
  /** A request is for somebody else, who is not named. */
  forSomeone: [
    '(for|on behalf of) (a|an|my|our|the) [new] (colleague|coworker|co worker|teammate|intern|starter|joiner|hire|employee|contractor)',
    '(a|an|my|our|the) [new] (colleague|coworker|teammate|intern|starter|joiner|hire|contractor) needs',
    'for (someone|somebody) (else|new)',
  ],
  /** At the end of a clause, these point at more than one ticket. */
  pluralPointers: ['both [of them|tickets]|all of them|them all|them both'],
  /** What follows may be a person. */
  beneficiaryCues: ['for|give|grant|add|get|set up|unlock|reset|user|invite|put|issue|send|order'],
  /** What comes before may be a person. */
  beneficiaryEnds: ["'s|needs|is locked|is joining|is starting|starts|joins|forgot|has (forgotten|lost)|can't|cannot"],
  /** Before one of these, "her" owns nothing. */
  afterObjects: ['a|an|and|when|once|if|know|today|tomorrow|soon|later|again|shortly'],
  thirdPersons: ['he|she|his|her|him'],
  /** What follows is someone who only took part. */
  bystanders: ['(cover*|filling in|standing in|work*|report*) for|same as|like|approved by|ask|asked|from|by'],
  standingIn: ['cover*|filling in|standing in|work*'],
  bystanderEnds: ['said|says|told|approved|asked'],
  /** Enough to tell "for Priya" from "for Photoshop" in most offices. */
  commonNames: [
    'aaron|adam|ahmed|aisha|alan|alex|ali|alice|amanda|amir|amit|amy|ana|andre|andrea|andrew|andy|angela|anil|anita',
    'ann|anna|anne|anthony|arjun|ben|beth|bob|brian|carl|carlos|carol|caroline|catherine|charles|charlie|chen|chloe',
    'chris|claire|dan|dana|daniel|dave|david|deepak|diana|diego|elena|elizabeth|ella|emily|emma|eric|ethan|eva|fatima',
    'felix|fiona|frank|gary|george|grace|greg|hana|hannah|hans|harry|hassan|helen|henry|ian|isabel|ivan|jack|jacob|jake',
    'james|jamie|jane|jason|jeff|jen|jennifer|jenny|jess|jessica|jim|jo|joe|john|jon|jordan|jose|josh|juan|julia|julie',
    'karen|kate|katie|ken|kevin|kim|kofi|kumar|laura|lauren|lee|lena|leo|li|liam|lily|lin|linda|lisa|liu|liz|lucas|lucy',
    'luis|luke|marco|marcus|maria|marie|marta|martin|mary|matt|matthew|maya|megan|mei|mia|michael|michelle|mike',
    'mohammed|muhammad|nadia|natalie|nathan|neha|nick|nicole|nina|noah|nora|olga|oliver|olivia|omar|oscar|patrick|paul',
    'pedro|pete|peter|phil|pooja|priya|rachel|rahul|raj|ravi|rebecca|richard|rob|robert|rosa|ruth|ryan|sam|sandra',
    'sanjay|sara|sarah|scott|sean|simon|sofia|sophie|stephen|steve|susan|thomas|tim|tina|tom|tony|victor|wang|wei',
    'william|yuki|yusuf|zara|zhang|zoe',
  ],
  /** For names that are written without capitals or spaces. */
  surnames: [] as string[],
  familiarPrefixes: [] as string[],
  nicknames: [] as string[],
  /** Ordinary words that start like a surname or a title. */
  notNames: [] as string[],
  nameTitles: [] as string[],
};
