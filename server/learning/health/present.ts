// Skills' health as the console shows it. It reads the days' tallies, and never a turn.
import type { Shelf } from '../../catalog/commands.ts';
import { readRollout } from '../../catalog/records.ts';
import type { Actor } from '../../desk/change.ts';
import { requireOperator } from '../../desk/policy.ts';
import { probeStates } from '../../executor/probes/states.ts';
import type { HealthDetail, HealthList, SkillHealth } from '../../protocol/health.ts';
import { type DayRecord, nameOfDay, readDays, talliesOf, today } from './days.ts';
import { rarelyUsed } from './manual-only.ts';
import { figuresOf } from './tally.ts';

const mostPoints = 90;

export async function listHealth(shelf: Shelf, actor: Actor, span: number): Promise<HealthList> {
  requireOperator(actor.person);
  const days = await readDays(shelf.desk, span);
  const healthOf = await healthIn(shelf, days);
  return { countedAt: countedAt(days), skills: shelf.registry.skills.map(({ name }) => healthOf(name)) };
}

export async function showHealth(shelf: Shelf, actor: Actor, name: string, span: number): Promise<HealthDetail> {
  requireOperator(actor.person);
  const { desk } = shelf;
  await readRollout(desk, name);
  const days = await readDays(desk, span, name);
  const step = span > mostPoints ? 7 : 1;
  const last = today(desk);
  const daysAgo = (count: number) => nameOfDay(last.minus({ days: count }));
  const series = Array.from({ length: Math.floor(span / step) }, (_, back) => {
    const [day, end] = [daysAgo(back * step + step - 1), daysAgo(back * step)];
    const within = days.filter(({ _id }) => _id >= day && _id <= end);
    return { day, figures: figuresOf(talliesOf(within, name)) };
  });
  const healthOf = await healthIn(shelf, days);
  return { ...healthOf(name), countedAt: countedAt(days), series: series.reverse() };
}

const countedAt = (days: DayRecord[]) => days.at(-1)?.countedAt.toISOString();

async function healthIn(shelf: Shelf, days: DayRecord[]) {
  const [probes, rare] = await Promise.all([probeStates(shelf.desk), rarelyUsed(shelf)]);
  return (name: string): SkillHealth => {
    const probe = probes.find(({ _id }) => _id === name);
    return {
      name,
      figures: figuresOf(talliesOf(days, name)),
      probe: probe && { ok: probe.ok, error: probe.error, since: probe.since.toISOString() },
      rarelyUsed: rare.get(name),
    };
  };
}
