/** General English words that steer a conversation, as phrases in the notation of `match.ts`. */
export const conversation = {
  yes: [
    '(y|yes|yeah|yep|yup|yea|aye|sure|ok|okay|alright|all right|correct|right|exactly|absolutely|of course)',
    '(confirm|confirmed|i confirm|go ahead|go on|go for it|proceed|do it|do that|please do|yes do)',
    '(continue|carry on|ya|yah|yeh|k|kk|okey|fine|go|sure thing|lgtm|👍|👌|✅)',
    "[that's all[,]|that's it[,]] (send|submit|file|raise|log|ship) [it|that] [off|in]",
    "(that's|that is|[that|it] looks|sounds|all) (right|correct|good|fine|great|ok) [to me]",
    "(i said yes|that's the one|(yes|yeah|yep)[,] (that one|it is|i do|i am|i'm sure)|affirmative|ye|ys|yse|yess[s][s]|okk[k]|oki[e])",
    "(that'll do|that will do|good to go|works for me|spot on|if you (would|could)|crack on|let's do it)",
    "(sure[,] why not|(sounds|looks) about right|that's (it|everything)|fine (by|with) me|all ok|no changes)",
  ],
  /** A yes to a new request's dialog. With none open, these ask for one. */
  submissions: [
    '[yes[,]|ok[,]|just] (create|raise|file|log|submit|open|send|report|order) (it|[a|the|my|this] (ticket|request))',
  ],
  /** These turn down the ticket that a dialog names. */
  otherTickets: ['(wrong|not that|not this|[the] other|a different) (one|ticket)'],
  /** At the start of a message, these put a request off while the person tries something. */
  attempts: ["(let me|lemme|i'll|i will|i'm going to|gonna) [just|first] (try|restart|reboot|check|test|see|ask|look)"],
  no: [
    '(n|no|noo[o][o]|nope|nah|no thanks|no thank you|not now|not yet|not really|no way|i said no|👎)',
    "(don't|do not) [do] [it|that]",
    '((keep|leave) it (open|as it is|as is)|no[,] keep it)',
  ],
  /** These drop a request in progress, and mean nothing else. */
  dismissals: [
    '(never mind|nevermind|nvm|forget it|forget that|forget about it|leave it [for now]|scratch that|ignore that|start over)',
    "(don't bother|doesn't matter|not anymore|maybe later|[i] changed my mind|[i've] changed my mind)",
    "[that's|that is|this is] not what i (asked [for]|meant|want|wanted|said)",
    "([i] didn't mean (to|that)|wrong button|misclick*|ignore me|false alarm|you misunderstood [me])",
    "(don't worry [about it]|no worries[,] leave it|i'll (do it|come back [to it]) (later|tomorrow)|[i was|i'm] just (asking|wondering))",
  ],
  /** These drop it even with no comma after them, as in "nvm found one". */
  retractions: ['(never mind|nvm)'],
  /** What follows one of those is then only the part to leave out: "never mind the error code". */
  objects: ['(the|that|this|my|about|what|if|whether)'],
  /** The trouble went away before anything was filed. */
  recoveries: [
    "[it|it's|it is|that's|all|everything's] [seems [to be]|started] (working|works|fine|ok|back) (now|again) [now]",
    "[i|i've|it|it's|all] (fixed|sorted|solved|resolved) [it|itself|now] [myself|out|now]",
    "([i] got (in|it working)|i'm [back] in|it came back [on]|it's back [on|up]) [now]",
    "((it|that|a restart|a reboot|restarting|rebooting) (fixed it|sorted it|did it|did the trick|worked)|no[,] it's (fine|ok))",
    'it was (just|only) (the|a|my|unplugged|muted|switched off|turned off) [*] [*]',
  ],
  /** What may follow one of those. Anything else, such as "now it is blank", may be more trouble. */
  causes: ["([it] was|must have|turns out|i had|no need|don't worry|never mind|nvm|thanks|sorry|cheers)"],
  /** These drop a request in progress too. With none in progress, they may be a request themselves. */
  aborts: [
    '(cancel|stop|abort|quit|exit|drop|discard) [it|that|this|this request|the request]',
    "(no need|not needed|[i] don't need it [any more|anymore]|[i] no longer need it)",
    "(don't|do not) (send|submit|file|raise|log) [it|that|anything|one|a ticket] [yet]",
    "(no|[i] don't (want|need) a|no need (for|to raise) a) (ticket|request) [needed|necessary]",
  ],
  undos: ['(undo|revert|take back) [it|that|this]', 'take (it|that) back'],
  /** The person needs a moment. */
  pauses: [
    '[no|ok|okay] (wait|hold on|hang on|one (sec|second|moment|minute)|let me (think|check|see|look)|brb)',
    '[wait|give me|gimme|just] (a|one|1|two|2) (sec|second|moment|mo|min|minute)[s]',
    '(hm|hmm|hmmm|uh|uhh|umm|erm|ugh|argh|meh|🤔)',
  ],
  skips: [
    'skip [it|that|this]',
    "(pass|none|nothing|n/a|no reason|no idea|not sure|[i] don't know|rather not say)",
    "[i] don't have (it|one|any) [now|yet]",
    "(([i|we] don't know|not sure) [who|the name|their name] [yet]|dunno|idk|tbc|tbd)",
  ],
  whys: [
    '(why|how come|what for)',
    'why (do|would|must|are|should) (you|u|i) (need|ask*|want|wanna|have|care) [...]',
    'why (is|does) (that|this|it) (needed|required|necessary|matter|important)',
    "what (is|'s) (that|this|it) for",
    'what do you need (that|this|it) for',
  ],
  /** Answers to "did that help?" */
  helped: [
    '(yes|yep|great|perfect|[it|that|this] (worked|works|helped|helps|did it|did the trick|fixed it|solved it) [now])',
    "(sorted|fixed|solved|all good|got it working|[it's|all] working now|just what i needed)",
    "((it|that|this) (helped|helps) a lot|[very] (helpful|useful)|all (sorted|fixed|done|set)|i'm (in|on|connected) [now])",
  ],
  notHelped: [
    "(no|nope|nah|not really|[it|that|this] [still] (didn't|did not|doesn't|does not) (help|work|fix it|solve it))",
    '(still (broken|not working|stuck|the same)|no luck|[i] [already] tried that [already])',
    "(not (helpful|useful|relevant)|(that's|that is) not it|wrong article|[i] (did|tried|done) all (that|of that|this))",
    "[that's] not [really|quite] what i (asked|meant|need|needed|wanted|was (after|looking for))",
  ],
  greetings: ['(hi|hello|hey|hiya|howdy|good morning|good afternoon|good evening|morning) [there|all|team]'],
  thanks: [
    '[ok[,]|okay[,]|cool[,]|many] (thanks|thank you|thx|ty|ta|cheers|great|perfect|got it|🙏) [a lot|so much|very much]',
  ],
  farewells: ["[ok] ([good] bye|see you|that's all [for now])"],
  help: ['(help|help me|menu|what can you do [for me]|what can you help [me] with|who are you|what are you)'],
  /** These may stand before or after any of the above. */
  courtesies: [
    '(please|pls|perfect|great|thanks|thank you|then|oh|um|ah|sorry|actually|just)',
    '(thx|cheers|🙏|😊|🙂|😀|😄|👌|👍)',
    '(thank you (so|very) much|thanks a lot|plz|ty|ta|mate|asap|brilliant|lovely|awesome|cool|nice [one]|lol|haha)',
  ],
  /** At the start of a message, these mend the last one. */
  corrections: [
    '(no|nope|sorry|oops|whoops|wait|actually|correction|my mistake|my bad|typo|wrong one|wrong ticket|rather|but)',
    '(not (that|this) (one|ticket)|(that|this) is the wrong (one|ticket))',
    "(i meant|i mean|make (it|that)|change (it|that) to|(it|that) should be|should be|let's say)",
  ],
  /** At the start of a message, these change some words of a text without saying which. */
  rewordings: ['[no[,]|actually[,]|sorry[,]] (make (it|that)|change (it|that) to|i meant)'],
  /** Around the name of a field: "change the reason to…", "the reason is wrong". */
  beforeField: ['[please|can you] [change|set|make|update|edit] [the|my|its]'],
  afterField: ['(to|is|should be|should say|should read|:|=)'],
  wrong: ['(wrong|incorrect|not right)'],
  /** At the start of a message, these add to the last one. */
  additions: ['[please] [also] (add|mention|note|say|include) [also] that', '[please] also (add|mention|say)', 'p.s.'],
  /** At the start of a message, these go on about the same thing. */
  continuations: [
    "[and|also|but] (it|it's|this (started|happens|began)|the (error|message) (is|says)|error|started|since|not until)",
    "[and|but] [i|i've|i have] [already] (tried|restarted|rebooted|checked|swapped|reinstalled)",
    '[and|but] ([only] happens|same (on|in|with|after)|(asset tag|serial [number]) [is])',
    '([only|mostly|usually|especially|mainly] (when|whenever|every time|after) (i|we)|mostly|usually|mainly|sometimes|and * too)',
    '((i|we) need (it|this) (for|by|before))',
  ],
  /** At the start of a message, these say how to reach the person about it. */
  contacts: [
    '[please|just|you can|they can|best to] (call|ring|phone|text|reach|contact|get) me (on|at|after|before|between)',
    "(my (number|mobile|cell|extension|ext) is|[i'm on] (extension|ext) #)",
  ],
  /** At the end of a message, these add one more of the same. */
  likewise: ['(as well|too|also|either) [now]'],
  /** At the start or the end of a message, these make it a reason. */
  reasons: ['(because|cos|for|so that|so i can|so we can|in order to|due to)'],
  reasonEndings: ["that's why"],
  /** After a yes, these bring a further request. */
  sequels: ['(and|also|then|plus|after that)'],
  /** At the start of a message, these change the subject. */
  asides: ['(by the way|btw|wait|hang on|hold on|first|before that|actually|quick question|one more thing)'],
  questions: ['(what|when|where|who|which|how|is|are|has|have|did|does|do|can|could|any|show|list|check|find|tell me)'],
  questionMarks: ['?'],
  /** What is left of "and what about IT-977, please?" without its value. */
  fillers: [
    '(and|also|then|now|just|only|actually|sorry|instead|too|again|same|but|not|so|oh|um|hmm|please|pls|thanks|thank you)',
    "(what about|how about|the|a|an|it|it's|is|was|that|that's|this|one|ones|my|for|of|in|on|to|i|ticket|number|with)",
  ],
};
