// What Jira, Zammad, other desks and people's own sheets call each field. Of two in one file, the earlier here wins.
import type { ImportField, ImportKind } from '../../protocol/imports.ts';

export const headings: Record<ImportKind, Partial<Record<ImportField, string>>> = {
  people: {
    email:
      'email, email address, mail, work email, primary email, email address required, user principal name, ' +
      '邮箱, 电子邮箱, 电子邮件, 邮箱地址, 邮件地址, 企业邮箱, 工作邮箱, 邮件',
    name: 'name, full name, display name, employee name, user name, 姓名, 员工姓名, 名字, 显示名称',
    firstName: 'first name, given name, first name required, 名',
    lastName: 'last name, surname, family name, last name required, 姓, 姓氏',
    role: 'role, roles, 角色',
    team: 'team, department, dept, 团队, 部门, 所属部门',
    site: 'site, office, location, office location, 办公地点, 工作地点, 地点',
    language: 'language, preferred language, locale, 语言',
  },
  tickets: {
    key:
      'key, issue key, work item key, ticket key, #, number, ticket number, ticket #, ticket no, ticket id, id, ' +
      'reference, 问题关键字, 事务密钥, 关键字, 工单号, 工单编号, 单号, 编号',
    title: 'title, summary, subject, short description, 标题, 工单标题, 概要, 摘要, 主题, 问题',
    description: 'description, details, body, 描述, 问题描述, 故障描述, 详情, 详细描述, 内容',
    kind: 'kind, issue type, work type, type, ticket type, 问题类型, 事务类型, 工单类型, 类型',
    category: 'category, component/s, components, 类别, 分类, 模块',
    status: 'status, state, 状态, 工单状态, 处理状态',
    priority: 'priority, urgency, 优先级, 紧急程度',
    requester:
      'requester, requester name, requestor, reporter, customer, caller, raised by, requested by, creator, ' +
      'created by, 提单人, 报告人, 申请人, 提交人, 报修人, 客户, 创建人',
    requesterEmail:
      'requester email, reporter email, customer email, email, email address, 提单人邮箱, 申请人邮箱, 提交人邮箱, 邮箱',
    assignee: 'assignee, assignee name, owner, assigned to, agent, handler, 处理人, 经办人, 负责人, 所有者',
    assigneeEmail: 'assignee email, owner email, agent email, 处理人邮箱, 负责人邮箱',
    team: 'team, group, assignment group, custom field (team), 团队, 处理组, 处理团队, 组',
    created:
      'created, created at, created on, created date, date created, opened, opened at, raised, date, ' +
      '创建时间, 创建日期, 创建于, 已创建, 提交时间, 提交日期, 报修时间, 报修日期, 日期',
    updated: 'updated, updated at, last updated, 更新时间, 更新日期, 更新于, 已更新',
    solved:
      'solved, solved at, resolved, resolved at, resolution date, closed at, closed, date closed, ' +
      '解决时间, 解决日期, 已解决, 完成时间, 关闭时间, 关闭于',
    resolution: 'resolution, solution, 解决结果, 解决方案, 处理结果',
    // No export says which comments the requester could read, so they are taken for internal.
    note: 'comment, comments, note, notes, internal note, internal notes, work notes, 评论, 备注, 内部备注, 注释',
    comment: 'public comment, public comments, public reply, 公开回复, 公开留言',
  },
};
