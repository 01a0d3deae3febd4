const words = (list: string) => list.trim().split(/\s+/);

/** Words that say nothing of what a text is about. */
export const englishStopWords = words(`
  a about after again all also am an and any anybody anyone anything are aren as at be because been before being both
  but by can cannot cant could couldn d did didn do does doesn doesnt doing don dont each even ever every for from get
  gets getting got had has hasn have haven having he hello help her here hey hi him his how i if im in into is isn it its
  just kindly know let like ll m may me might mine more much must my myself need needs no not now of ok okay on one or
  our please pls quick re really s she should so some someone something still such t tell than thank thanks that the
  their them then there these they this those ticket tickets to too us ve very want wanted was wasn way we were what
  whats when where which while who why will with won wont would you your
`);

export const chineseStopWords = words(`
  怎么办 怎么样 为什么 是不是 有没有 能不能 可不可以 请问 麻烦 帮忙 帮我 一下 怎么 怎样 如何 什么 哪里 哪儿 哪些 哪个 多少 可以
  我们 你们 他们 这个 那个 这些 那些 一个 一直 总是 老是 还是 已经 现在 需要 应该 是否 关于 有关 相关 知道 告诉 谢谢 你好 您好 工单
  自己 咋 啥 的 了 吗 呢 吧 啊 呀 嘛 哦 我 你 您 他 她 它 是 和 又 也 都 就 很 太 把 被 想 这 那
`);

/** Words that any fault is reported in, its time and place among them. They do not make two faults alike. */
export const englishFaultWords = words(`
  always asap back bad broke broken constantly day down error fail failed failure fault fix happen issue keep last
  morning afternoon problem properly seem since start stop suddenly time today trouble try unable up urgent use week
  work wrong yesterday building desk first floor fourth ground home office room second third
`);

export const chineseFaultWords = words(`
  出问题 有问题 用不了 不能用 问题 故障 无法 不能 不了 不上 今天 昨天 早上 上午 下午 突然 经常 使用 正常 报错 开始 坏
  一楼 二楼 三楼 四楼 五楼 办公室 工位
`);

/** Words that any question is asked in. They do not say which article is wanted. */
export const englishAskingWords = words(`
  afternoon appreciate article ask best colleague company documentation explain faq find follow good guidance guide
  instructions learn look manual morning myself procedure search show steps teach through tips try tutorial walk
`);

export const chineseAskingWords = words(`
  操作手册 知识库 使用指南 各位好 老师好 打扰了 教程 指南 手册 说明 步骤 方法 办法 技巧 操作 参考 介绍 了解 请教 咨询 问下 教我 一般 公司
`);
