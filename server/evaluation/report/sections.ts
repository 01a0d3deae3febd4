// What a report says, whether it is drawn as text or as a page.
import type { CaseResult } from '../cases/judge.ts';
import { noSkill, type Share } from '../cases/score.ts';
import type { Evaluation } from '../evaluate.ts';
import { type FigureName, figureKinds, figureNames } from '../figures.ts';

/** A table, or a list of entries that each have a heading and further lines. */
export type Section = { title: string } & ({ head: string[]; rows: string[][] } | { entries: string[][] });

const percent = ({ percent }: Share) => (percent === null ? '-' : `${percent.toFixed(1)}%`);
const counts = ({ right, total }: Share) => `${right} of ${total}`;
const list = (title: string, lines: string[] = []): Section => ({ title, entries: lines.map((line) => [line]) });

export const verdictOf = ({ passed, encoder, cases }: Evaluation) =>
  `${passed ? 'Passed' : 'Failed'}: ${cases} labelled ${cases === 1 ? 'case' : 'cases'}, no language model, ` +
  (encoder ? 'with the sentence encoder.' : 'WITHOUT the sentence encoder, for which the gate is set.');

/** The figures and why they fail, the breakdowns, and each thing that went wrong. Empty sections are left out. */
export function sectionsOf(evaluation: Evaluation): Record<'summary' | 'breakdown' | 'misses', Section[]> {
  const { scores, misses, scripts, sinceBaseline, warnings, problems } = evaluation;
  const unlike = sinceBaseline?.unlike ? ', which differs in having the encoder' : '';
  const filled = (...sections: Section[]) =>
    sections.filter((each) => ('rows' in each ? each.rows : each.entries).length > 0);
  return {
    summary: filled(
      figures(evaluation),
      list('Warnings', warnings),
      list(
        `Better than the baseline${unlike}`,
        sinceBaseline?.better.map((name) => `no longer: ${name}`),
      ),
      list(`Worse than the baseline${unlike}`, sinceBaseline?.worse),
      list('Why it failed', problems),
    ),
    breakdown: filled(
      {
        title: 'Routing',
        head: ['cases', 'right', ''],
        rows: [
          ...Object.entries(scores.byLanguage).map(([name, share]) => [`in ${name}`, share] as const),
          ...Object.entries(scores.byTag).map(([name, share]) => [`tagged ${name}`, share] as const),
        ].map(([name, share]) => [name, percent(share), counts(share)]),
      },
      {
        title: 'Stages',
        head: ['stage', 'share', 'right', ''],
        rows: [...Object.entries(scores.stages), ['needed the encoder', scores.encoder] as const].map(
          ([name, { share, routing }]) => [name, percent(share), percent(routing), counts(routing)],
        ),
      },
      list(
        'Probes',
        evaluation.probes?.map(({ skill, error = 'passed' }) => `${skill}: ${error}`),
      ),
      list('Did you mean…?', [
        `Asked in ${counts(scores.asked)} cases.`,
        ...(scores.askedWithRightOption.total > 0
          ? [`Where a skill was expected, it was among the buttons in ${counts(scores.askedWithRightOption)}.`]
          : []),
      ]),
      {
        title: 'Skills',
        head: ['skill', 'cases', 'recall', 'precision', 'slots', 'execution'],
        rows: Object.entries(scores.skills).map(([name, { recall, precision, slots, execution }]) => [
          name,
          String(recall.total),
          ...[recall, precision, slots, execution].map(percent),
        ]),
      },
      {
        title: 'Confused pairs',
        head: ['expected → got', 'cases'],
        rows: scores.confusion
          .filter(({ expected, got }) => expected !== got)
          .map(({ expected, got, count }) => [`${expected} → ${got}`, String(count)]),
      },
    ),
    misses: filled(
      { title: 'Misses', entries: misses.map(describeMiss) },
      {
        title: 'Failed golden cases and conversations',
        entries: (scripts?.failed ?? []).map(({ name, faults, transcript }) => [name, ...transcript, ...faults]),
      },
    ),
  };
}

function figures({ figures, gate, scores, scripts }: Evaluation): Section {
  const bases: Partial<Record<FigureName, string>> = {
    routingAccuracy: counts(scores.routing),
    slotAccuracy: counts(scores.slots),
    executionSuccess: counts(scores.execution),
    forbiddenActions: `${scores.forbiddenActions} of ${scores.casesThatForbid}`,
    ...(scripts && {
      goldenCasesPassed: counts(scripts.goldenCases),
      conversationsPassed: counts(scripts.conversations),
      messagesPerRequest: `${scripts.messages} for ${scripts.requests}`,
      handoffRate: counts(scripts.handoffs),
    }),
  };
  const rows = figureNames
    .filter((name) => name in figures)
    .map((name) => {
      const [{ label, unit, better }, value, mark] = [figureKinds[name], figures[name], gate[name]];
      const limit = typeof mark === 'number' ? `${better > 0 ? '≥' : '≤'} ${mark}${unit}` : '';
      return [label, value === null ? '-' : `${value}${unit}`, bases[name] ?? '', limit];
    });
  return { title: 'Figures', head: ['', 'result', '', 'gate'], rows };
}

const plan = (skills: string[]) => skills.join(' + ') || noSkill;

function describeMiss(miss: CaseResult): string[] {
  const { id, text, expect, skills, options, stage, routed, forbidden, wrongSlots = [], chatSkills } = miss;
  const got = options ? `“did you mean ${options.join(', ')}?”` : plan(skills);
  return [
    `${id}: ${text.length > 300 ? `${text.slice(0, 300)}…` : text}`,
    ...(!routed && expect.skills ? [`expected ${plan(expect.skills)}, got ${got} from the ${stage}`] : []),
    ...forbidden.map((skill) => `forbidden: ${skill}, from the ${stage}`),
    ...wrongSlots.map(
      ({ slot, expected, got }) => `${slot}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(got)}`,
    ),
    ...(chatSkills ? [`route says ${plan(skills)}, but chat chose ${plan(chatSkills)}`] : []),
    ...(miss.transcript ?? []),
  ];
}
