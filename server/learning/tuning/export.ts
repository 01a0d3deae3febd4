// The busiest skills' requests, in OpenAI's format for fine-tuning.
import type { Shelf } from '../../catalog/commands.ts';
import { audited } from '../../desk/audit.ts';
import type { Actor } from '../../desk/change.ts';
import { commit } from '../../desk/commit.ts';
import { requireOperator } from '../../desk/policy.ts';
import { isRouted } from '../../registry/skill.ts';
import { deskMask } from '../archive/mask.ts';
import { messageIn } from '../health/conversations.ts';
import { callsIn, countDays, dayPeriod, readDays, talliesOf, today } from '../health/days.ts';
import { requestsIn } from '../health/requests.ts';
import { exampleOf } from './example.ts';

const mostSkills = 5;
const days = 90;
const mostExamples = 1_000;

/** `lines` are those of a JSONL file, newest day first. `counts` grows by skill as they are read. */
export async function exportTraining({ desk, registry }: Shelf, actor: Actor) {
  requireOperator(actor.person);
  await countDays(desk, registry);
  const counted = await readDays(desk, days);
  const skills = registry.skills
    .filter(isRouted)
    .map(({ name }) => ({ name, calls: callsIn(talliesOf(counted, name)) }))
    .filter(({ calls }) => calls > 0)
    .sort((a, b) => b.calls - a.calls)
    .slice(0, mostSkills)
    .map(({ name }) => name);
  await commit(desk, [audited(desk, actor, { action: 'exportTraining', values: { skills } }, undefined)]);

  const setting = { registry, timeZone: desk.timeZone, mask: await deskMask(desk, registry) };
  const counts = new Map(skills.map((name) => [name, 0]));

  async function* lines(): AsyncGenerator<string> {
    const seen = new Set<string | undefined>();
    const hasRoom = (skill: string) => (counts.get(skill) ?? mostExamples) < mostExamples;
    for (let back = 0; back < days && skills.some(hasRoom); back++) {
      for await (const request of requestsIn(desk, dayPeriod(today(desk).minus({ days: back })))) {
        const message = messageIn(request.moves[0].turn);
        const example = hasRoom(request.skill) && !seen.has(message) && exampleOf(request, setting);
        if (!example) continue;
        seen.add(message);
        counts.set(request.skill, (counts.get(request.skill) ?? 0) + 1);
        yield `${JSON.stringify(example)}\n`;
      }
    }
  }
  return { counts, lines: lines() };
}
