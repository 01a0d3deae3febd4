// Words that mean much the same at a help desk, in both languages. They let a question meet an article that says it
// otherwise. A company's own names belong in an article's keywords.
import { stemmer } from 'stemmer';
import { fold } from '../../language/fold.ts';
import { isChinese, runsOf } from '../search/terms.ts';

/** A group a line. A hyphen joins the words of a phrase, three at most. */
const groups = `
  computer laptop pc notebook desktop workstation macbook mac 电脑 笔记本 台式机 主机 计算机
  phone mobile smartphone cellphone handset iphone android 手机 安卓
  monitor screen display 显示器 屏幕 显示屏 副屏 双屏
  dock docking hub usb-c type-c thunderbolt 扩展坞 拓展坞
  projector tv cast presentation slides 投影 投屏 大屏 电视
  printer print copier photocopier printout 打印 复印
  scan scanner 扫描
  paper sheet 纸
  jam jammed 卡纸 夹纸
  stuck 卡住 卡在
  camera webcam 摄像头
  microphone mic audio sound speaker headset hear echo mute 麦克风 话筒 声音 耳机 扬声器 听不 回声 静音
  usb-stick usb-drive memory-stick flash-drive thumb-drive pen-drive external-drive external-disk external-hard u盘 优盘 移动硬盘
  disk storage hard-drive c-drive ssd space 磁盘 硬盘 存储 空间 c盘
  full quota capacity 已满 满了 配额 容量 不足
  shared-drive network-drive network-folder shared-folder file-server nas 共享盘 公共盘 网盘 共享文件夹 网络驱动器 文件服务器
  file document spreadsheet folder 文件 文档 表格 资料
  large big huge gb mb 大文件 太大 过大 超大
  attachment attach zip 附件 压缩包
  send transfer share 发送 传给 发给 传输 分享 共享
  delete erase remove wipe clear 删 清除 清理 清空 擦除
  restore recover undelete backup recycle-bin overwrite overwritten 恢复 找回 还原 备份 回收站 覆盖
  email mail outlook inbox mailbox 邮件 邮箱 收件箱 发信
  signature footer sign-off 签名 落款
  automatic-reply auto-reply autoreply away-message out-of-office ooo 自动回复
  holiday vacation annual-leave on-leave 休假 请假 年假 假期
  calendar schedule diary agenda 日历 日程
  phishing scam spam suspicious fraud fake dodgy spoof impersonate 钓鱼 诈骗 骗 可疑 冒充 垃圾邮件
  virus malware ransomware 病毒 木马 勒索
  password passphrase passcode credentials pw pwd 密码 口令
  sign-in log-in login logon log-on 登录 登陆
  mfa 2fa authenticator two-factor two-step multi-factor otp verification-code 验证器 验证码 动态码 动态口令 两步验证 二次验证 双因素 多因素
  expire expiry 过期 到期
  change update edit modify 修改 更改 更新
  replace replacement upgrade swap 更换 换新 升级
  install download setup installer 安装 下载 装个 装上 重装
  software app application program 软件 应用 程序
  admin administrator 管理员
  browser chrome edge firefox safari 浏览器
  website webpage web-page site 网站 网页 页面
  cache cookie 缓存
  wifi wireless wlan hotspot 无线 热点
  internet online 上网 联网 外网
  intranet company-network corporate-network 内网 内部系统 公司网络
  home remote remotely wfh offsite 在家 居家 远程
  disconnect drop timeout time-out 掉线 断线 断开 断网 超时
  slow lag sluggish freeze frozen hang crawl unresponsive speed 慢 卡顿 很卡 太卡 卡死 死机 速度
  boot startup start-up reboot restart 开机 启动 重启
  lost lose missing stolen steal theft misplace 丢 落在 遗失 偷 被盗
  guest visitor visit supplier vendor contractor 访客 客人 客户 来访 供应商 合作方
  external outside 外部 外面
  starter joiner newcomer new-hire new-employee onboarding first-day 入职 新人 新员工 新同事 报到 实习生
  leaver offboarding last-day 离职
  travel trip abroad overseas flight fly airport hotel roaming 出差 出国 国外 海外 境外 酒店 机场 漫游
  meeting-room conference-room boardroom 会议室
  meeting call conference 会议 开会 通话
  book reserve reservation 预订 预定 预约
  personal private byod own 私人 自带
  allow permit policy forbid block 允许 禁止 规定 政策
  badge id-card 工牌 工卡 门禁卡
`;

const keyOf = (words: string[]) => words.map((word) => stemmer(word)).join(' ');

const entries = groups
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' '))
  .flatMap((words) => words.map((word) => ({ word, sense: `=${words[0]}`, isHan: [...word].some(isChinese) })));

const english = new Map(entries.flatMap(({ word, sense, isHan }) => (isHan ? [] : [[keyOf(word.split('-')), sense]])));
const chinese = new Map(entries.flatMap(({ word, sense, isHan }) => (isHan ? [[word, sense]] : [])));
const anyChinese = new RegExp([...chinese.keys()].sort((a, b) => b.length - a.length).join('|'), 'g');

/** A term for each word of the text that is in a group, with repeats. Words of one group give the same term. */
export function sensesOf(text: string): string[] {
  const folded = fold(text);
  const stems = runsOf(folded).flatMap((run) => (isChinese(run) ? [] : stemmer(run)));
  const senseAt = (at: number, words: number) => english.get(stems.slice(at, at + words).join(' '));
  return [
    ...stems.flatMap((_, at) => senseAt(at, 3) ?? senseAt(at, 2) ?? senseAt(at, 1) ?? []),
    ...(folded.match(anyChinese) ?? []).flatMap((word) => chinese.get(word) ?? []),
  ];
}
