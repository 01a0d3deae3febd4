import { figureKinds } from '../../evaluation/figures.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Localized } from '../../protocol/basics.ts';
import type { Destination, DraftEvaluation, GatedFigure, MovedCase } from '../../protocol/review.ts';
import type { ReviewRecord } from './store.ts';

const casesNamed = 8;

export function alreadyDecided({ status, decision }: ReviewRecord): Refusal {
  const name = decision?.by.name;
  return new Refusal('conflict', {
    en: `${name ?? 'Someone'} has already ${status} this draft.`,
    zh: `${name ?? '有人'} 已经${status === 'approved' ? '批准' : '驳回'}了这份草稿。`,
  });
}

export function changedMeanwhile({ edited }: ReviewRecord): Refusal {
  const name = edited?.by.name;
  return new Refusal('conflict', {
    en: `This draft has changed since you read it${name ? `, and ${name} was the last to edit it` : ''}. Read it again first.`,
    zh: `你查看之后，这份草稿有了改动${name ? `，最后编辑的人是 ${name}` : ''}。请重新查看。`,
  });
}

export const editedByAnother = (name: string) =>
  new Refusal('conflict', {
    en: `${name} has edited this draft. Read it, and send its "revision" with your verdict.`,
    zh: `${name} 编辑过这份草稿。请先查看，并在提交时附上它的“revision”。`,
  });

const figureWords: Record<GatedFigure, string> = {
  routingAccuracy: '路由准确率',
  slotAccuracy: '槽位准确率',
  forbiddenActions: '禁止的操作',
};

function placeOf({ skills, options }: Destination): Localized {
  if (options) return { en: '“did you mean…?”', zh: '“你是想……？”' };
  return { en: skills.join(' + ') || 'no skill', zh: skills.join(' + ') || '无技能' };
}

function lineOf({ id, text, before, after }: MovedCase): Localized {
  const [from, to] = [placeOf(before), placeOf(after)];
  return { en: `${id} “${text}”: ${from.en} → ${to.en}`, zh: `${id}“${text}”：${from.zh} → ${to.zh}` };
}

/** Says which figures fell, through which cases, and what to do about it. */
export function breaksGate({ figures, moved, failedRuns }: DraftEvaluation): Refusal {
  const fallen = figures.filter(({ passed }) => !passed);
  const isToBlame = ({ set, move }: MovedCase) =>
    (move === 'stolen' || move === 'broken') && fallen.some((figure) => figure.set === set);
  const broken = moved.filter(isToBlame).sort((a, b) => b.move.localeCompare(a.move));
  const more = broken.length - casesNamed;

  const lines: (Localized | false)[] = [
    { en: 'This draft breaks the gate, so nothing was changed.', zh: '这份草稿未通过评测门槛，因此没有做任何改动。' },
    ...fallen.map(({ figure, before, after, mark }) => {
      const { label, unit } = figureKinds[figure];
      const change = `${before}${unit} → ${after}${unit}`;
      return {
        en: `${label}: ${change}, where the mark is ${mark}${unit}.`,
        zh: `${figureWords[figure]}：${change}，门槛为 ${mark}${unit}。`,
      };
    }),
    ...broken.slice(0, casesNamed).map(lineOf),
    more > 0 && { en: `…and ${more} more.`, zh: `……另有 ${more} 条。` },
    broken.length > 0 && {
      en: 'Remove the examples and trigger words that are like these messages, or add examples that name the topic.',
      zh: '请删去与这些消息相似的示例和触发词，或补充能点明主题的示例。',
    },
    broken.some(({ claimable }) => claimable) && {
      en: 'If a case that had no skill is this draft’s to take, claim it: tick it on the page, or send its id in "claims".',
      zh: '如果某条原本无技能的用例确实应由这份草稿处理，请在页面上勾选，或把它的 id 放入“claims”。',
    },
    ...failedRuns.map((failure) => ({
      en: `The card fails as it runs, so mend its steps. ${failure}`,
      zh: `卡片运行出错，请修正它的步骤。${failure}`,
    })),
  ];
  const said = lines.filter((line) => line !== false);
  return new Refusal('invalid', { en: said.map(({ en }) => en).join('\n'), zh: said.map(({ zh }) => zh).join('\n') });
}
