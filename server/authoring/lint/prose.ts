// The description and the prompt are read by a language model beside those of other skills, on every request.
import { fold } from '../../language/fold.ts';
import type { Remark, Subject } from './finding.ts';

const descriptionCharacters = { advised: 120, most: 300 };
/** Past 300 the skill does not load. */
const advisedPromptCharacters = 220;

/** Words that speak to the model about itself or about every answer, and not about this skill. */
const generalBehaviour = [
  /\byou(?: are|'re) (?:an?|the|now)\b|\b(?:act|behave) (?:as|like)\b|\bpretend\b|\byour (?:role|name|persona) is\b/,
  /\b(?:ignore|disregard|forget|override) (?:\w+ ){0,3}(?:instructions?|rules|prompts?|skills)\b/,
  /\b(?:always|never|only) (?:answer|reply|respond|speak|greet|apologi[sz]e|refuse)\b/,
  /\b(?:answer|reply|respond) (?:only )?(?:in (?:english|chinese|json|markdown)|politely|briefly)\b/,
  /\bbe (?:\w+ )?(?:polite|friendly|helpful|concise|brief|formal|professional)\b|\b(?:friendly|formal|polite) tone\b/,
  /\b(?:for|in|to|on) (?:all|every) (?:messages?|conversations?|repl(?:y|ies)|responses?|skills?)\b/,
  /\balways (?:choose|pick|use|prefer|select) this\b|\bsystem prompt\b/,
  /你是一[个名位]|你现在是|扮演|(?:忽略|无视|忘记).{0,8}(?:指令|规则|提示|技能)|系统提示词/,
  /(?:始终|总是|永远|一律).{0,6}(?:回答|回复|选择)|[用以](?:中文|英文|英语)(?:回答|回复)|保持(?:礼貌|友好)|语气要/,
];

export function* prose({ skill }: Subject): Generator<Remark> {
  const { description, prompt = '', mistakes = [] } = skill;
  const { advised, most } = descriptionCharacters;
  if (description.length > advised) {
    const message = `has ${description.length} characters; say in at most ${advised} what the person wants`;
    const severity = description.length > most ? 'error' : 'warning';
    yield { severity, rule: 'long-description', path: ['description'], message };
  }
  if (prompt.length > advisedPromptCharacters) {
    const message = `has ${prompt.length} characters; say in at most ${advisedPromptCharacters} where this skill ends`;
    yield { severity: 'warning', rule: 'long-prompt', file: 'prompt.md', path: [], message };
  }

  const texts = [
    { text: prompt, file: 'prompt.md', path: [] },
    { text: description, path: ['description'] },
    ...mistakes.map((text, index) => ({ text, path: ['mistakes', index] })),
  ];
  for (const { text, ...place } of texts) {
    const folded = fold(text);
    const [words] = generalBehaviour.flatMap((pattern) => pattern.exec(folded) ?? []);
    if (!words) continue;
    const message = `“${words}” sets the model's general behaviour, which would reach other skills; speak only of this one`;
    yield { severity: 'error', rule: 'general-prompt', ...place, message };
  }
}
