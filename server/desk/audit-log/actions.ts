// What each action of the audit log is called. One that is missing here is shown by its name, in words.
import type { Localized } from '../../protocol/basics.ts';

const names: Record<string, [en: string, zh: string]> = {
  createTicket: ['Raise a ticket', '创建工单'],
  addComment: ['Comment on a ticket', '评论工单'],
  attachFiles: ['Attach files', '添加附件'],
  saveFile: ['Upload a file', '上传文件'],
  reassignTicket: ['Reassign a ticket', '转派工单'],
  setPriority: ['Change a priority', '修改优先级'],
  startTicket: ['Start work on a ticket', '开始处理工单'],
  waitOnRequester: ['Wait for the requester', '等待提交人回复'],
  solveTicket: ['Solve a ticket', '解决工单'],
  closeTicket: ['Close a ticket', '关闭工单'],
  reopenTicket: ['Reopen a ticket', '重新打开工单'],
  cancelTicket: ['Cancel a ticket', '取消工单'],
  remindAssignee: ['Remind the assignee', '催办工单'],
  notifyRequester: ['Notify the requester', '通知提交人'],
  editTicket: ['Edit a ticket', '编辑工单'],
  mergeTicket: ['Merge tickets', '合并工单'],
  followSurvivor: ['Follow a merged ticket', '关注合并后的工单'],
  addFollower: ['Add a follower', '添加关注人'],
  removeFollower: ['Remove a follower', '移除关注人'],
  unfollowTicket: ['Stop following a ticket', '取消关注工单'],
  rateTicket: ['Rate a ticket', '评价工单'],
  watchTicket: ['Warn of a deadline or a wait', '提醒时限或待办'],
  decideApproval: ['Decide on an approval', '处理审批'],

  requestHandoff: ['Ask for a person', '请求人工服务'],
  joinHandoff: ['Join a chat', '接入对话'],
  sayInHandoff: ['Reply in a chat', '回复对话'],
  fileFromHandoff: ['Raise a ticket from a chat', '从对话创建工单'],
  handBack: ['Hand a chat back to the assistant', '将对话交回助手'],
  leaveHandoff: ['Leave a chat with a person', '退出人工服务'],
  requeueHandoff: ['Put a chat back in the queue', '将对话放回队列'],
  endHandoff: ['End a chat', '结束对话'],
  saveReply: ['Save a stock reply', '保存常用回复'],
  deleteReply: ['Delete a stock reply', '删除常用回复'],

  createArticle: ['Write an article', '新建文章'],
  editArticle: ['Edit an article', '编辑文章'],
  deleteArticle: ['Delete an article', '删除文章'],
  importArticles: ['Import articles', '导入文章'],
  saveService: ['Save a service', '保存服务'],
  deleteService: ['Delete a service', '删除服务'],
  postOutage: ['Post an outage', '发布故障公告'],
  updateOutage: ['Update an outage', '更新故障公告'],
  followOutage: ['Follow an outage', '关注故障'],
  linkTickets: ['Link tickets to an outage', '将工单关联到故障'],
  dismissCluster: ['Dismiss a possible outage', '忽略疑似故障'],

  signIn: ['Sign in', '登录'],
  signOut: ['Sign out', '退出登录'],
  linkAccount: ['Link a single sign-on account', '关联单点登录账号'],
  invite: ['Invite a person', '邀请成员'],
  inviteMany: ['Invite several people', '批量邀请成员'],
  acceptInvitation: ['Accept an invitation', '接受邀请'],
  withdrawInvitation: ['Withdraw an invitation', '撤回邀请'],
  mailForgottenLink: ['Ask for a password link', '申请密码重置链接'],
  requestRecovery: ['Ask to recover an account', '申请找回账号'],
  changePassword: ['Change their password', '修改密码'],
  createApiToken: ['Create an API token', '创建 API 令牌'],
  revokeApiToken: ['Revoke an API token', '撤销 API 令牌'],
  editPerson: ['Change a person’s role or details', '修改成员的角色或资料'],
  removePerson: ['Remove a person', '移除成员'],
  erasePerson: ['Erase a person’s data', '抹除成员的数据'],
  exportPerson: ['Export a person’s data', '导出成员的数据'],
  restorePerson: ['Restore a person', '恢复成员'],

  setRetention: ['Change how long data is kept', '修改数据保留期限'],
  editSettings: ['Change the service targets', '修改服务目标'],
  saveSite: ['Save a site', '保存办公地点'],
  removeSite: ['Remove a site', '删除办公地点'],
  editTeam: ['Save a team', '保存团队'],
  removeTeam: ['Remove a team', '删除团队'],
  skipStep: ['Skip a set-up step', '跳过设置步骤'],
  importPeople: ['Import people', '导入成员'],
  importTickets: ['Import tickets', '导入工单'],
  addWebhook: ['Add a webhook', '添加 Webhook'],
  editWebhook: ['Edit a webhook', '编辑 Webhook'],
  removeWebhook: ['Remove a webhook', '删除 Webhook'],
  testWebhook: ['Test a webhook', '测试 Webhook'],
  sendTestMail: ['Send a test e-mail', '发送测试邮件'],
  retryDeliveries: ['Retry undelivered messages', '重试未送达的消息'],
  dismissDeliveries: ['Dismiss undelivered messages', '忽略未送达的消息'],
  setWeeklyReport: ['Set the weekly report', '设置周报'],

  adoptSkillFiles: ['Load a skill from its files', '从文件加载技能'],
  publishSkill: ['Publish a version of a skill', '发布技能版本'],
  makeManual: ['Make a skill manual-only', '将技能设为仅手动'],
  rollOutSkill: ['Roll out a skill', '调整技能发布范围'],
  rollBackSkill: ['Roll back a skill', '回滚技能'],
  decideOnSkill: ['Decide on a version of a skill', '审批技能版本'],
  switchSkill: ['Switch a skill off or on', '停用或启用技能'],
  runNight: ['Run the nightly learning', '运行夜间学习'],
  editDraft: ['Edit a draft', '编辑草稿'],
  approveDraft: ['Approve a draft', '批准草稿'],
  rejectDraft: ['Reject a draft', '驳回草稿'],
  labelMessage: ['Label a message as a case', '将消息标注为用例'],
  removeCase: ['Remove a labelled case', '移除用例'],
  exportLearned: ['Export learned skills and cases', '导出学到的技能和用例'],
  sendOutside: ['Write to another system', '写入外部系统'],
  openTrace: ['Open a trace', '查看追踪记录'],
  replayTrace: ['Replay a trace', '重放追踪记录'],
  exportAudit: ['Export the audit log', '导出审计日志'],
  exportTraining: ['Export training data', '导出训练数据'],
};

export type ActionNames = Map<string, Localized>;

/** A request that is refused in chat is recorded under its skill's name. */
export const actionNames = (skills: { name: string; title: Localized }[]): ActionNames =>
  new Map([
    ...Object.entries(names).map(([action, [en, zh]]) => [action, { en, zh }] as const),
    ...skills.map(({ name, title }) => [name, { en: `In chat: ${title.en}`, zh: `对话中：${title.zh}` }] as const),
  ]);

export function nameOfAction(known: ActionNames, action: string): Localized {
  // A call that is refused before it reaches a command is recorded under its route.
  const [, method, subject] = /^([A-Z]+) \/api\/([\w-]+)/.exec(action) ?? [];
  if (method === 'GET') return { en: `Look at ${subject}`, zh: `查看 ${subject}` };
  if (method) return { en: `Change ${subject}`, zh: `修改 ${subject}` };
  return known.get(action) ?? inWords(action);
}

/** `daysToClose` and `days_to_close` are both "Days to close". */
export function inWords(name: string): Localized {
  const words = name.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  const text = words.charAt(0).toUpperCase() + words.slice(1);
  return { en: text, zh: text };
}
