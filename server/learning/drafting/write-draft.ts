// From a proposal to a draft: a new one, or an earlier one that it adds to.
import { randomUUID } from 'node:crypto';
import { digest } from '../../platform/cache.ts';
import type { Language } from '../../protocol/basics.ts';
import type { DraftContent } from '../../protocol/learning.ts';
import { ExamplesFile, joinExamples } from '../../registry/skill-files.ts';
import { readYaml } from '../../registry/yaml-file.ts';
import { anyTicket } from '../archive/mask.ts';
import { spellingOf } from '../grouping/group-requests.ts';
import { tally } from '../lists.ts';
import type { ArchiveRecord, DraftRecord, EvidenceRecord } from '../records.ts';
import { draftArticle } from './article.ts';
import { asYaml } from './card.ts';
import { draftSkill, type Workshop } from './new-skill.ts';
import { type Proposal, peopleIn } from './proposals.ts';
import { ordinaryIn, subjectOf } from './subject.ts';

const mostEvidence = 120;
const mostFromOnePerson = 4;
const heldOutEvery = 6;

/** Nothing, when the proposal has nothing to teach. `drafts` are all the earlier ones. */
export async function writeDraft(workshop: Workshop, proposal: Proposal, drafts: DraftRecord[]) {
  if (proposal.kind === 'drafted') return extended(proposal.draft, proposal);
  if (proposal.kind === 'examples') return draftExamples(workshop, proposal, drafts);

  const { requests } = proposal;
  const evidence = evidenceOf(requests);
  const subject = subjectOf(evidence, ordinaryIn(workshop.registry.skills));
  if (!subject) return undefined;
  const brief = { requests, subject, examples: examplesIn(evidence) };
  const content = proposal.kind === 'article' ? draftArticle(proposal.skill, brief) : await draftSkill(workshop, brief);
  return newDraft(workshop, content, requests, evidence);
}

/** A skill has one open draft of examples, and is never offered a message or a word that was decided on before. */
function draftExamples(workshop: Workshop, proposal: Proposal & { kind: 'examples' }, drafts: DraftRecord[]) {
  const skill = workshop.registry.find(proposal.skill);
  if (!skill) return undefined;
  const earlier = drafts.flatMap((draft) => (draft.kind === 'examples' && draft.skill === skill.name ? draft : []));
  const offered = earlier.flatMap(({ additions }) => additions.vocabulary.flatMap(({ words }) => words));
  const vocabulary = (proposal.vocabulary ?? [])
    .map((lesson) => ({ ...lesson, words: lesson.words.filter((word) => !offered.includes(word)) }))
    .filter(({ words }) => words.length > 0);
  const decided = earlier.flatMap(({ evidence }) => evidence.map(({ text }) => text));
  const known = new Set([...Object.values(skill.examples).flat(), ...decided].map(spellingOf));
  const requests = proposal.requests.filter(({ text }) => !known.has(spellingOf(text)));
  if (requests.length + vocabulary.length === 0) return undefined;

  const open = earlier.find(({ status }) => status === 'open');
  if (open) return extended(open, { ...proposal, requests, vocabulary });
  const evidence = evidenceOf(requests);
  const additions = { examples: examplesIn(evidence), vocabulary };
  return newDraft(workshop, { kind: 'examples', skill: skill.name, title: skill.title, additions }, requests, evidence);
}

const newDraft = ({ desk }: Workshop, content: DraftContent, requests: ArchiveRecord[], evidence: EvidenceRecord[]) =>
  ({
    _id: randomUUID(),
    status: 'open',
    createdAt: desk.clock(),
    writtenBy: 'rules',
    people: peopleIn(requests),
    requests: requests.length,
    evidence,
    ...content,
  }) satisfies DraftRecord;

/** A draft that was decided stays as it was. The card of an open one does too, since an operator may have edited it. */
function extended(draft: DraftRecord, proposal: Proposal): DraftRecord {
  if (draft.status !== 'open') return draft;
  const added = evidenceOf(proposal.requests, draft.evidence);
  const evidence = [...draft.evidence, ...added];
  if (draft.kind === 'article') return { ...draft, evidence };
  if (draft.kind === 'skill') {
    const held = readYaml('examples.yaml', draft.files['examples.yaml'] ?? '{}', ExamplesFile).data;
    if (!held) return { ...draft, evidence };
    const examples = joinExamples(held, examplesIn(added));
    return { ...draft, evidence, files: { ...draft.files, 'examples.yaml': asYaml(examples) } };
  }
  const examples = joinExamples(draft.additions.examples, examplesIn(added));
  const vocabulary = [...draft.additions.vocabulary, ...((proposal.kind === 'examples' && proposal.vocabulary) || [])];
  return { ...draft, evidence, additions: { examples, vocabulary } };
}

/** Each wording once, and no more than a few from one person. */
function evidenceOf(requests: ArchiveRecord[], held: EvidenceRecord[] = []): EvidenceRecord[] {
  const spellings = new Set(held.map(({ text }) => spellingOf(text)));
  const given = tally(held.map(({ person }) => person));
  const evidence: EvidenceRecord[] = [];
  for (const { _id, person, role, at, text, language, tags, routed } of requests) {
    const place = held.length + evidence.length;
    if (place >= mostEvidence) break;
    if (spellings.has(spellingOf(text)) || (given.get(person) ?? 0) >= mostFromOnePerson) continue;
    spellings.add(spellingOf(text));
    given.set(person, (given.get(person) ?? 0) + 1);
    const heldOut = place % heldOutEvery === heldOutEvery - 2;
    evidence.push({ request: _id, person, role, at, text, language, tags, routed, heldOut });
  }
  return evidence;
}

/** With one key in all its examples, a skill would learn that key, and miss the messages that have another. */
function withMadeUpKeys(text: string): string {
  const number = Number.parseInt(digest(text).slice(0, 6), 16);
  return text.replaceAll(anyTicket, `${number % 3 === 0 ? '#' : 'IT-'}${100 + (number % 9_900)}`);
}

function examplesIn(evidence: EvidenceRecord[]): Record<Language, string[]> {
  const textsIn = (wanted: Language) =>
    evidence.filter(({ language, heldOut }) => language === wanted && !heldOut).map(({ text }) => withMadeUpKeys(text));
  return { en: textsIn('en'), zh: textsIn('zh') };
}
