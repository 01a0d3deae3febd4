// What is said of runs with several parts.

const en = {
  alsoRuns: (titles: string[]) => `This includes: ${titles.join(', ')}.`,
  done: (titles: string[]) => `Done: ${titles.join(', ')}.`,
  notDone: (titles: string[]) => `Not done: ${titles.join(', ')}.`,
  doneBefore: (titles: string[]) => `Done before that: ${titles.join(', ')}.`,
  seconds: (title: string) => `“${title}” took too long, so I stopped it.`,
  calls: (title: string) => `“${title}” needed more steps than it is allowed, so I stopped it.`,
  nothingChanged: 'Nothing was changed.',
  changesKept: 'What it had changed by then is saved.',
  noModel: (title: string) => `“${title}” needs a language model, and none is available now.`,
  switchedOff: (title: string) => `“${title}” is switched off for now.`,
  doneAfterApproval: 'Carried out after approval.',
  staysOpen: (key: string) => `${key} stays open, so that a handler can finish it.`,
  finishByHand: (trace: string) =>
    `This was approved, but its steps did not finish. Check what was done, and do the rest by hand. Trace ${trace}.`,
};

const zh: typeof en = {
  alsoRuns: (titles) => `其中包含：${titles.join('、')}。`,
  done: (titles) => `已完成：${titles.join('、')}。`,
  notDone: (titles) => `未完成：${titles.join('、')}。`,
  doneBefore: (titles) => `此前已完成：${titles.join('、')}。`,
  seconds: (title) => `“${title}”用时过长，已停止。`,
  calls: (title) => `“${title}”所需的步骤超出了上限，已停止。`,
  nothingChanged: '没有做任何改动。',
  changesKept: '此前的改动已经保存。',
  noModel: (title) => `“${title}”需要语言模型，但目前没有可用的模型。`,
  switchedOff: (title) => `“${title}”暂时停用了。`,
  doneAfterApproval: '审批通过后已自动执行。',
  staysOpen: (key) => `${key} 会保持打开，由处理人继续完成。`,
  finishByHand: (trace) =>
    `这项申请已批准，但自动步骤没有完成。请核对已完成的部分，并手动完成其余部分。追踪号 ${trace}。`,
};

export const runWords = { en, zh };
