// A language model chooses among skills by their descriptions, so each must be nearer its own examples than others' are.
import { contentTerms, isChinese } from '../../desk/search/terms.ts';
import { oncePer } from '../../platform/once-per.ts';
import type { Examples, Skill } from '../../registry/skill.ts';
import type { Remark, Subject } from './finding.ts';

/** Neighbours share words, so a description need only be among this many that fit the examples best. */
const shortlist = 3;

/** For each term, the share of the examples that have it. */
const sharesOf = oncePer((examples: Examples) => {
  const texts = Object.values(examples).flat();
  const shares = new Map<string, number>();
  for (const term of texts.flatMap((text) => [...new Set(contentTerms(text))])) {
    shares.set(term, (shares.get(term) ?? 0) + 1 / texts.length);
  }
  return shares;
});

export function* findability({ skill, others }: Subject): Generator<Remark> {
  const own = sharesOf(skill.examples);
  const terms = contentTerms(skill.description);
  const sharesLanguage = terms.some(isChinese) ? skill.examples.zh?.length : skill.examples.en?.length;
  if (!sharesLanguage) return;

  const rest = others.map(({ examples }) => sharesOf(examples));
  /** High for a term that these examples use often, and those of other skills seldom. */
  function weightOf(term: string): number {
    const share = own.get(term) ?? 0;
    return share && share ** 1.5 / rest.reduce((sum, shares) => sum + (shares.get(term) ?? 0), share);
  }
  const fitOf = ({ description }: Skill) =>
    [...new Set(contentTerms(description))].reduce((sum, term) => sum + weightOf(term), 0);

  const fit = fitOf(skill);
  const better = others.filter((other) => fitOf(other) > fit).sort((a, b) => fitOf(b) - fitOf(a));
  if (fit > 0 && better.length < shortlist) return;

  const finds = better[0] ? `they find ${better[0].name} first` : 'it has none of their words';
  const message = `does not find this skill for its own examples: ${finds}. Use the words that people use`;
  yield { severity: 'warning', rule: 'vague-description', path: ['description'], message };
}
