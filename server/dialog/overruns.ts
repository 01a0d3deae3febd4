import { alertOperators } from '../desk/delivery/alerts.ts';
import type { Overrun } from '../executor/trace.ts';
import type { Hands } from './hands.ts';

const limitWords = { seconds: { en: 'time', zh: '时间' }, calls: { en: 'calls', zh: '调用次数' } };

/** The person's answer does not depend on it, so a failure here is only logged. */
export async function alertOfOverrun(overrun: Overrun, traceId: string, hands: Hands): Promise<void> {
  const { desk, log, intercept } = hands;
  // A run whose tools are stood in for, such as a shadow's, tells nobody.
  if (intercept) return;
  const { limit, skill, step, fingerprint } = overrun;
  const { en, zh } = limitWords[limit];
  await alertOperators(desk, `overrun:${fingerprint}`, {
    en: `The skill ${skill} ran out of ${en} at its step “${step}”. Mend the step, or raise the card's budget. Trace ${traceId}, fingerprint ${fingerprint}.`,
    zh: `技能 ${skill} 在步骤“${step}”用完了${zh}预算。请修复该步骤，或调高卡片的 budget。追踪号 ${traceId}，指纹 ${fingerprint}。`,
  }).catch((error) => log.error({ err: error, traceId }, 'Could not tell operators of an overrun'));
}
