const list = (phrases: string) => phrases.trim().split(/\s+/);

/** General words that shape a Chinese sentence. The English file says what each list is for. */
export const grammar = {
  // A bare 不 or 没 is left out: it more often says that something fails.
  negation: list(`
    不需 不想 不是 不打算 不准 不急 不着急 就不 决定不 不同意 没说 没让 没想 没要 没叫 没打算 懒得 别让 别拖`),
  prohibition: list(`
    不要 不用 不必 不许 先不 暂不 暂时不 别 勿 甭 无需 无须 没必要 用不着 犯不着 唔使 唔好 先别 先不要 先不用 暂时别 暂时不要 暂时不用
    千万别 千万不要 你别 可别 别急着`),
  condition: list(`
    如果 要是 假如 假设 假使 万一 倘若 若 一旦 可能 也许 或许 说不定 没准 考虑 本来 差点 打个比方 理论上 改天 回头 到时候 以后再`),
  quotation: list('建议 劝我 写着 他说 她说 同事说 领导说 师傅说 有人说'),
  irony: list(`
    呵呵 干脆 索性 得了 反正 行啊 好啊 真棒 真行 真好 真厉害 真有你 可真 是是是 对对对 咋不 怎么不 不如 要不 多省事 最擅长 是不是还 难道
    开玩笑 气话 反话`),
  curiosity: list(
    '好奇 问问 随便问 就问一 了解一下 什么后果 会怎样 会怎么样 会不会 有什么区别 有啥区别 什么意思 啥意思',
  ),
  conjunction: list('并 再'),
  contrast: list('但是 但 不过 可是 所以 因为 而是 只要 只是'),
  addition: list('然后 另外 顺便 顺手 顺带 同时 并且 以及 还有 此外 对了 完了再 再就是 另一件事 还要 还想 查完 第二件'),
  introducer: list('就说 说一下'),
  plea: list('请 麻烦 烦请 帮我 帮忙 给我 替我 把 我要 我想'),
  subject: list('我 我们 他 她 他们 已 已经'),
  lookalike: list(`
    别忘 别人 别的 特别 级别 识别 区别 类别 分别 个别 差别 告别 是不是 要不要 用不用 需不需 想不想 不用了 不要了 不需要了 若干 尽可能
    就不能 就不行 就不动 就不通 就不亮 合并 并发 并不 并没 不再 没再 再次 再也 再见 不但 还有多 还有几 还有哪 还有没 申请 请假 请求 邀请`),
};
