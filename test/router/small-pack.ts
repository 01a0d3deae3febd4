import type { RoutableSkill, RouterSource } from '../../server/router/types.ts';

export const skill = (name: string, en: string[], more: Partial<RoutableSkill> = {}): RoutableSkill => ({
  name,
  title: { en: '', zh: '' },
  description: '',
  roles: ['employee', 'handler', 'operator'],
  slotTypes: {},
  required: [],
  trigger: [],
  examples: { en },
  ...more,
});

/** A pack that has nothing to do with IT, and trains at once. */
export const smallPack: RouterSource = {
  skills: [
    skill(
      'book_leave',
      ['book leave for Friday', 'I want a day off', 'put me down for a holiday in May', 'time off next week please'],
      { trigger: [{ keywords: ['sabbatical'], unless: ['policy'] }] },
    ),
    skill('send_payslip', ['send my payslip', 'I need a copy of my payslip', 'payslip for March', 'email my pay stub']),
    skill('book_desk', ['reserve a desk', 'get me a hot desk', 'I need a desk by the window', 'a desk for tomorrow']),
    skill('report_hours', [], {
      trigger: [{ keywords: ['timesheet'], needs: ['period'] }],
      slotTypes: { period: 'period' },
    }),
  ],
  noSkill: { small_talk: { en: ['hello', 'good morning', 'thanks a lot', 'bye for now'] } },
  combinations: [{ phrases: ['desk and payslip'], skills: ['book_desk', 'send_payslip'] }],
};
