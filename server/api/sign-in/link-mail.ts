// The mails that carry a link. They wait in the desk's one line of mail, which tries again when its server is away.
import { mailTo, type Reader } from '../../desk/delivery/letter.ts';
import { deliveryRow } from '../../desk/delivery/queue.ts';
import { type DeliveryRecord, mailLine } from '../../desk/delivery/records.ts';
import type { Desk } from '../../desk/desk.ts';
import { newId } from '../../desk/records.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Localized } from '../../protocol/basics.ts';

const choosePassword = { en: 'Choose a password', zh: '设置密码' };
const invitedSubject = { en: 'You are invited to Deskhand, your IT help desk', zh: '邀请你使用 IT 服务台 Deskhand' };
const passwordSubject = { en: 'Choose your password for Deskhand', zh: '设置你的 Deskhand 密码' };

const letters = {
  join: {
    subject: invitedSubject,
    body: {
      en: 'Choose a password to start. The link works once, for seven days.',
      zh: '设置密码后即可使用。链接七天内有效，只能使用一次。',
    },
    label: choosePassword,
  },
  singleSignOn: {
    subject: invitedSubject,
    body: { en: 'Sign in with your company account to start.', zh: '用公司账号登录即可使用。' },
    label: { en: 'Open Deskhand', zh: '打开 Deskhand' },
  },
  reset: {
    subject: passwordSubject,
    body: {
      en: 'Your IT team asks you to choose a password for the help desk. The link works once, for seven days.',
      zh: 'IT 团队请你为服务台设置密码。链接七天内有效，只能使用一次。',
    },
    label: choosePassword,
  },
  forgotten: {
    subject: passwordSubject,
    body: {
      en: 'Someone asked to reset your password. The link works once, for an hour. If it was not you, do nothing.',
      zh: '有人申请重置你的密码。链接一小时内有效，只能使用一次。如果不是你本人，忽略即可。',
    },
    label: choosePassword,
  },
} satisfies Record<string, Record<string, Localized>>;

export const mailIsOff = () =>
  new Refusal('conflict', {
    en: 'This desk has no mail server, so an operator must pass on the link.',
    zh: '此服务台未配置邮件服务器，需要由管理员转交链接。',
  });

export function linkMail(desk: Desk, purpose: keyof typeof letters, reader: Reader, url: string): DeliveryRecord {
  const { language, email } = reader;
  const { subject, body, label } = letters[purpose];
  const letter = { subject: subject[language], body: body[language], table: [], link: { label: label[language], url } };
  const [at, message] = [desk.clock(), mailTo(reader, letter)];
  return deliveryRow(
    { _id: newId(), at, line: mailLine, to: email, subject: letter.subject, ticket: null, message },
    at,
  );
}
