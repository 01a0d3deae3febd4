// What people ask a desk to do. A drafted skill's title begins with one of these, so it is a phrase in both languages.
import { fold } from '../../language/fold.ts';
import { containing, exactly } from '../../language/match.ts';
import type { Localized } from '../../protocol/basics.ts';

export interface Action {
  verb: Localized;
  /** The whole title, when it is done to a ticket. Otherwise the title names the part of the ticket. */
  onTicket?: Localized;
  said: RegExp;
}

const table: [verb: [en: string, zh: string], words: string, onTicket?: [en: string, zh: string]][] = [
  [['request', '申请'], 'request|apply|need a|need an|get a|get an|can i have|申请|办理|办个|办一'],
  [['book', '预订'], 'book|booking|reserve|reservation|预订|预定|订个|订一|预留'],
  [['order', '订购'], 'order|buy|purchase|订购|采购|购买'],
  [['register', '登记'], 'register|sign in|sign up|enrol|登记|报备|报名|注册'],
  [['create', '创建'], 'create|set up|make a|创建|新建|建个|建一'],
  [['return', '归还'], 'return|returning|hand back|hand in|give back|send back|归还|退还|交还|还回|交回|退回'],
  [['borrow', '借用'], 'borrow|loan|lend|借用|借个|借一'],
  [['move', '调换'], 'move|moving|relocate|swap|搬|调换|换到|挪'],
  [['renew', '续期'], 'renew|extend|续期|续费|延期|延长'],
  [['replace', '更换'], 'replace|replacement|更换|补办'],
  [['reset', '重置'], 'reset|unlock|forgot|recover|重置|解锁|找回|忘了|忘记'],
  [['install', '安装'], 'install|安装|装个|装一'],
  [['print', '印制'], 'print|printed|reprint|印'],
  [['send', '寄送'], 'send|ship|post|寄'],
  [['remove', '删除'], 'remove|delete|删除|移除', ['Delete a ticket', '删除工单']],
  [
    ['change', '修改'],
    'change|set|raise|lower|bump|upgrade|downgrade|修改|更改|改成|改为|调整|调高|调低|调成|调到|升|降',
  ],
  [['cancel', '取消'], 'cancel|withdraw|scrap|call off|取消|撤|作废', ['Cancel a ticket', '撤销工单']],
  [['close', '关闭'], 'close|resolve|mark|关闭|关单|关了|关掉|结单', ['Close a ticket', '关闭工单']],
  [['reopen', '重新打开'], 'reopen|re-open|重开|重新打开|重新开', ['Reopen a ticket', '重新打开工单']],
  [
    ['transfer', '转交'],
    'reassign|assign|transfer|hand over|转给|转派|转交|改派|派给',
    ['Reassign a ticket', '转派工单'],
  ],
  [['chase', '催办'], 'chase|nudge|remind|hurry|催', ['Chase a ticket', '催办工单']],
  [['upload', '上传'], 'attach|upload|上传|附上|附件|传到', ['Attach a file to a ticket', '上传工单附件']],
  [['add', '添加'], 'add|note|comment|添加|补充|备注|留言', ['Add to a ticket', '补充工单']],
  [['notify', '通知'], 'tell|notify|inform|告诉|告知|转告|回复', ['Send word about a ticket', '发送工单消息']],
  [['list', '列出'], 'list|show|列出|哪些', ['List tickets', '查看工单列表']],
  [['count', '统计'], 'how many|count|total|average|统计|多少', ['Count tickets', '统计工单']],
];

const localized = ([en, zh]: [string, string]) => ({ en, zh });
const actions = table.map(
  ([verb, words, onTicket]): Action => ({
    verb: localized(verb),
    onTicket: onTicket && localized(onTicket),
    said: containing([words]),
  }),
);

const actionWord = exactly(table.map(([, words]) => words));
export const isActionWord = (word: string) => actionWord.test(word);

/** One message, or a smaller share of them than this, makes no action the group's. */
const leastShare = 0.13;

/** The action that the messages name most, beyond how often `ordinary` messages do. */
export function actionOf(messages: string[], ordinary: string[] = []): Action | undefined {
  const [folded, usual] = [messages.map(fold), ordinary.map(fold)];
  const shareIn = (texts: string[], { said }: Action) =>
    texts.filter((text) => said.test(text)).length / (texts.length || 1);
  const [best] = actions
    .filter((action) => shareIn(folded, action) >= Math.max(leastShare, 2 / messages.length))
    .map((action) => ({ action, excess: shareIn(folded, action) - shareIn(usual, action) }))
    .filter(({ excess }) => excess >= leastShare)
    .sort((a, b) => b.excess - a.excess);
  return best?.action;
}
