// A stored turn, run again. It reads the desk, and writes nothing.
import { filesOf } from '../catalog/versions.ts';
import type { Desk } from '../desk/desk.ts';
import { getPerson } from '../desk/people.ts';
import { type TurnRecord, turnsCollection } from '../dialog/turn-log.ts';
import { type Replay, replayRun } from '../executor/replay.ts';
import type { RunTrace } from '../executor/trace.ts';
import { SetupError } from '../platform/errors.ts';
import { withFiles } from '../registry/load.ts';
import type { Registry } from '../registry/registry.ts';
import { describeProblem } from '../registry/yaml-file.ts';
import { tools } from '../tools/tools.ts';

/** With `onDisk`, the registry's cards are tried in place of the versions that ran. */
export async function replayTrace(desk: Desk, registry: Registry, traceId: string, onDisk = false) {
  const turns = desk.connection.collection<TurnRecord>(turnsCollection);
  const turn = await turns.findOne({ 'trace.id': traceId }, { sort: { part: -1 } });
  if (!turn) throw new SetupError(`This desk has no trace ${traceId}. For the demo's, add --demo.`);
  const person = await getPerson(desk, turn.person);
  if (!person) throw new SetupError('The person whose trace this is has been removed.');

  const runs: (Replay & { saved: RunTrace })[] = [];
  for (const saved of turn.trace.runs) {
    const skills = onDisk ? registry : withFiles(registry, [await filesOf(desk, saved.skill, saved.version)], tools);
    const skill = skills.find(saved.skill);
    if (!skill || (skills !== registry && skill === registry.find(saved.skill))) {
      throw new SetupError([`${saved.skill} does not load.`, ...skills.problems.map(describeProblem)].join('\n'));
    }
    runs.push({ saved, ...(await replayRun(saved, { skill, skills, tools, desk, person, at: turn.at })) });
  }
  return { traceId, at: turn.at, route: turn.trace.route, runs };
}
