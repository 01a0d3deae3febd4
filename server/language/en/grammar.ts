const list = (phrases: string) => phrases.trim().split(/,\s*/);

/** General words that shape an English sentence. */
export const grammar = {
  /** What follows is not wanted. Words that only say that something fails, such as "cannot", are left out. */
  negation: list(`
    not, no, never, nobody, neither, nor, without, needn't, mustn't, shouldn't, didn't, wouldn't, instead of, rather than,
    avoid, refuse, skip, too early, too soon, decided against, don't need, do not need, don't bother, don't let, do not let,
    don't delay, do not delay, isn't a request, wasn't a request, i wasn't asking`),
  /** These negate too. At the start of a clause, they forbid what follows. */
  prohibition: list(`
    don't, dnt, do not, no need to, no need for, there's no need to, hold off, hold off on, refrain from, i'm not asking you to,
    i'm not asking to, i'm not ready to, let's not`),
  /** What follows is only imagined. */
  condition: list(`
    if, suppose, supposing, hypothetically, theoretically, in theory, imagine, assuming, in case, unless, might, maybe,
    perhaps, were i to, should it, thinking of, thinking about, thought about, considering, tempted, i may, we may,
    i'll, i will, we'll, we will, what happens, what would, would it, would that, nearly, almost, was going to, once the, once it,
    once i, once i've, once we, once you, as soon as the, as soon as i, as soon as we`),
  /** What follows is someone else's word. */
  quotation: list(`
    said, says, told me, tells me, telling me, suggested, suggests, reckons, thinks, wrote, advised, joked`),
  /** These often mark a sentence that means the opposite. */
  irony: list(`
    oh sure, yeah sure, yeah right, oh yes, oh great, oh brilliant, oh lovely, oh wonderful, oh fantastic, oh perfect, wow,
    why not, why don't you, might as well, may as well, by all means, who needs, who cares, nobody cares, not like,
    not as if, genius, bravo, great idea, great job, what a joke, as usual, like you always, like last time, i guess,
    i suppose, clearly, obviously, sarcasm, sarcastic, joking, kidding`),
  /** These mark a question that is asked only out of interest. */
  curiosity: list(`
    curious, curiosity, only asking, just asking, out of interest, just wondering, just checking, does that mean,
    can it be undone, what does it mean, difference between, for future reference`),
  /** These start a new clause in the mood of the one before. */
  conjunction: list('and'),
  /** These start a new clause in a plain mood. */
  contrast: list('but, so, because, although, though, however'),
  /** These start a new clause that is likely to be a further request. */
  addition: list(`
    also, and also, and i also, and we also, then, and then, plus, separately, and separately, secondly, after that, afterwards, by the way, btw,
    another thing, one more thing, other thing, unrelated, meanwhile, in addition, additionally, while you're at it,
    while you're there, while i'm here, on top of that, followed by, while i have you, on another note, oh and`),
  /** What follows is a text to pass on, as after a colon. */
  introducer: list('that, saying'),
  /** These ask for something. */
  plea: list(`
    please, pls, plz, kindly, can you, could you, would you, can i, could i, i need, i want, i'd like, i would like`),
  /** A clause that starts with one of these tells, and does not ask. */
  subject: list(`i, i'm, i've, we, we've, it, it's, my, our, the, this, he, she, they, there`),
  /** These hold one of the words above, and mean something else. */
  lookalike: list(`
    no longer, not working, no one has, nobody has, if possible, if you can, if you could, if you would, if you don't mind,
    if i may, wonder if, wondering if, check if, see if, know if, tell me if, confirm if, grateful if, appreciate it if,
    great if, would it be possible, so far, so much, so slow, ticket no, that one, that ticket,
    don't forget, do not forget, don't hesitate, do not hesitate`),
};
