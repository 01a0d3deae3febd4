// A skill that hardly anyone asks for can still take other skills' messages. Made manual, it no longer does.
import { parseDocument } from 'yaml';
import { publishSkill, type Shelf } from '../../catalog/commands.ts';
import { catalogStore, readRollout } from '../../catalog/records.ts';
import { filesOf } from '../../catalog/versions.ts';
import type { Actor } from '../../desk/change.ts';
import { requireOperator } from '../../desk/policy.ts';
import { Refusal } from '../../platform/errors.ts';
import type { SkillHealth } from '../../protocol/health.ts';
import { isRouted } from '../../registry/skill.ts';
import { callsIn, readDays, talliesOf, today } from './days.ts';

const days = 28;
const mostCalls = 2;
/** On a desk with fewer requests than this, every skill is rarely used. */
const leastTraffic = 200;

export async function rarelyUsed({ desk, registry }: Shelf): Promise<Map<string, SkillHealth['rarelyUsed']>> {
  const counted = await readDays(desk, days);
  if (callsIn(counted.flatMap(({ skills }) => skills)) < leastTraffic) return new Map();
  const start = today(desk).minus({ days }).toJSDate();
  const established = await catalogStore(desk).versions.distinct('skill', { at: { $lte: start } });
  return new Map(
    registry.skills
      .filter((skill) => isRouted(skill) && !skill.serves && !registry.isOff(skill.name))
      .filter(({ name }) => established.includes(name))
      .map(({ name }) => [name, { calls: callsIn(talliesOf(counted, name)), days }] as const)
      .filter(([, { calls }]) => calls <= mostCalls),
  );
}

/** Publishes the stable version with `manual: true`, to everyone. A rollback undoes it. */
export async function makeManual(shelf: Shelf, actor: Actor, { name }: { name: string }) {
  requireOperator(actor.person);
  const { stable, trial } = await readRollout(shelf.desk, name);
  if (!stable || trial) {
    throw new Refusal('conflict', {
      en: 'A version of this skill is on trial or not yet released. Finish that first.',
      zh: '该技能有版本正在试用或尚未发布，请先处理。',
    });
  }
  const files = await filesOf(shelf.desk, name, stable);
  const card = parseDocument(files['skill.yaml'] ?? '');
  card.set('manual', true);
  const manual = { ...files, 'skill.yaml': card.toString({ lineWidth: 0 }) };
  return publishSkill(shelf, actor, { files: manual, source: 'console', rollout: 100, note: 'manual: true' });
}
