import type { NightReport } from '../../../server/protocol/learning.ts';
import type { Stage } from '../../../server/protocol/skills.ts';

const count = (number: number, one: string, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

export const en = {
  title: 'Drafts',
  draft: 'Draft',
  show: 'Show',
  views: { open: 'Waiting', decided: 'Decided', archive: 'Archive', cases: 'Cases' },
  kinds: { skill: 'New skill', examples: 'More examples', article: 'Article' },
  tags: {
    no_skill: 'No skill matched',
    run_failed: 'Run failed',
    unhappy: 'Unhappy',
    corrected: 'Corrected',
    cancelled: 'Cancelled',
    gave_up: 'Gave up',
    no_article: 'No article',
    picked: 'Picked a button',
    confirmed: 'Confirmed',
    reworded: 'Reworded',
  },
  none: 'Nothing here yet.',
  noSkill: 'No skill',
  didYouMean: '“Did you mean…?”',
  becomes: 'becomes',
  takenFor: (skill: string) => `Taken for “${skill}”`,
  asked: (people: number, requests: number) =>
    `${count(people, 'person', 'people')} asked${requests > people ? ` ${requests} times` : ''}`,
  writtenBy: { rules: 'Drafted by rules', model: 'Drafted by the language model' },
  editedBy: (name: string, when: string) => `Edited by ${name}, ${when}`,
  pager: {
    range: (from: number, to: number, total: number) => `${from}–${to} of ${total}`,
    newer: 'Newer',
    older: 'Older',
  },
  night: {
    title: 'Nightly learning',
    last: (when: string) => `Last run: ${when}`,
    quiet: 'There were no failed requests to learn from.',
    never: 'It has not run yet. It runs at 03:00, and drafts from the requests that went wrong.',
    running: 'Grouping requests and writing drafts…',
    run: 'Run now',
    report: ({ considered, setAside, drafted, extended }: NightReport) =>
      `Read ${count(considered, 'request')} and set ${setAside} aside. Wrote ${count(drafted.length, 'new draft')}` +
      (extended.length > 0 ? `, and added to ${extended.length}.` : '.'),
  },
  open: {
    title: 'Waiting for review',
    lead: 'Nothing here is live until you approve it.',
    none: 'No drafts are waiting',
    noneHint: 'One appears when three people have asked for the same thing in vain.',
  },
  decided: {
    approved: { title: 'Approved', lead: 'Their rollout is on the Skills page.' },
    rejected: { title: 'Rejected', lead: 'The same thing is not drafted again.' },
  },
  archive: {
    title: 'Archived requests',
    lead: 'Those that went wrong or taught something. Any can become a case.',
    tag: 'Tag',
    anyTag: 'Any tag',
    inDraft: 'In a draft',
  },
  label: { skill: 'The right skill', save: 'Add as case', saved: 'Is a case' },
  cases: {
    title: 'Labelled cases',
    lead: 'Every draft is tested against these, and nothing is trained on them.',
    none: 'None yet. Approving a draft adds its held-out messages, and you can add any from the archive.',
    download: 'Export skills and cases',
    remove: 'Remove case',
    sources: {
      held_out: (name: string) => `Held out of a draft that ${name} approved`,
      claimed: (name: string) => `Taken over by a draft that ${name} approved`,
      operator: (name: string) => `Labelled by ${name}`,
    },
  },
  evidence: { title: 'What people asked', lead: 'Secrets and personal details are masked.', heldOut: 'Held out' },
  editor: {
    kinds: {
      skill: { title: 'The card', lead: 'It is checked as you type.' },
      examples: { title: 'The examples', lead: 'Remove any that do not mean this skill.' },
      article: { title: 'The article', lead: 'Only you know the answer. Replace each “…”, in one language or both.' },
    },
    file: 'File',
    findings: 'Problems and advice',
    clean: 'No problems found.',
    severities: { error: 'Error', warning: 'Advice' },
    preview: 'Preview',
    unsaved: 'Not saved yet',
    save: 'Save',
    discard: 'Discard',
    behind: (name?: string): string =>
      `This draft changed while you were editing it.${name ? ` ${name} was the last to edit it.` : ''}`,
    takeTheirs: 'Discard mine',
    keepMine: 'Save mine over it',
  },
  changes: {
    title: 'Permissions and changes',
    lead: 'Against the version that everyone gets now.',
    leadOfNew: 'All that this skill may do, as the person who asks.',
    noPermissions: 'It asks for no new permission.',
    unknownPermissions: 'Its permissions are shown once the errors are mended.',
    diff: 'Diff',
  },
  evaluation: {
    title: 'Evaluation',
    lead: 'Every case, without the draft and with it.',
    again: 'Run again',
    running: 'Training a router with the draft, and routing the cases…',
    stale: 'You have edited the draft since. Run it again.',
    notRun: 'It could not be run.',
    passed: 'It passes the gate.',
    failed:
      'It breaks the gate. Remove the examples and trigger words that are like the cases below, or add examples that name the topic.',
    failedRun: (failure: string) => `The card fails as it runs. ${failure}`,
    columns: ['Before', 'After', 'Gate'],
    figures: { routingAccuracy: 'Right skill', slotAccuracy: 'Right details', forbiddenActions: 'Forbidden actions' },
    sets: {
      shipped: (cases: number) => count(cases, 'built-in case'),
      labelled: (cases: number) => `${count(cases, 'case')} from this desk`,
      examples: (cases: number) => `${count(cases, 'example')} of added skills`,
    },
    moved: 'Cases that go another way',
    nothingMoves: 'It takes no case from another skill.',
    moves: { stolen: 'Stolen', broken: 'Broken', claimed: 'Taken over', fixed: 'Fixed' },
    claim: 'This skill should take it',
    reached: (reached: number, total: number) => `Held-out messages that reach it: ${reached} of ${total}.`,
    noneHeldOut: 'There were too few messages to hold any out.',
    missed: 'Missed',
  },
  chat: {
    title: 'Test chat',
    lead: 'Nothing is saved or sent.',
    role: 'Speak as',
    restart: 'Start again',
    empty: 'Ask for it in your own words.',
    message: 'Test message',
    send: 'Send',
    waiting: 'Answering…',
    full: 'Start again to go on',
    answers: { confirm: 'Confirm', cancel: 'Cancel' },
    held: (calls: string) => `Only a test, so ${calls} changed nothing.`,
  },
  approve: {
    open: 'Approve…',
    title: 'Approve this draft',
    kinds: {
      skill: 'It becomes a skill, with these permissions.',
      examples: 'The skill gets a new version with these examples.',
      article: 'It is published for everyone at once.',
    },
    rollout: 'Who gets it',
    stage(stage: Stage): string {
      if (stage === 100) return 'Everyone, at once.';
      const who = stage === 'shadow' ? 'Nobody yet: it runs silently beside real requests.' : `${stage}% of people.`;
      return `${who} Take it further on the Skills page.`;
    },
    displaces: (version: string) =>
      `Version ${version} is on trial. This takes its place, and keeps only its examples.`,
    submit: 'Approve',
    saveAndSubmit: 'Save and approve',
    working: 'Checking the gate and publishing…',
    blocked: 'Mend what the editor shows first.',
  },
  reject: {
    title: 'Reject this draft',
    lead: 'The same thing will not be drafted again.',
    reason: 'Reason',
    submit: 'Reject',
  },
  outcome: {
    approved: (name: string, when: string) => `Approved by ${name}, ${when}`,
    rejected: (name: string, when: string) => `Rejected by ${name}, ${when}`,
    published(version: string, stage: Stage, cases: number): string {
      const where = stage === 'shadow' ? 'into shadow' : `to ${stage === 100 ? 'everyone' : `${stage}% of people`}`;
      return `Version ${version} went ${where}${cases > 0 ? `, and added ${count(cases, 'labelled case')}` : ''}.`;
    },
    openSkill: 'Open the skill',
    openArticle: 'Open the article',
    asDecided: 'As it was when it was decided.',
  },
};
