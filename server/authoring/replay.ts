// A stored turn, run again. It reads the desk, and writes nothing.
import type { Desk } from '../desk/desk.ts';
import { getPerson } from '../desk/people.ts';
import { withTraceId } from '../dialog/trace-id.ts';
import { type TurnRecord, turnsCollection } from '../dialog/turn-log.ts';
import { type Replay, replayRun } from '../executor/replay.ts';
import type { RunTrace } from '../executor/trace.ts';
import { SetupError } from '../platform/errors.ts';
import type { Registry } from '../registry/registry.ts';
import type { Skill } from '../registry/skill.ts';
import { tools } from '../tools/tools.ts';
import { loadedSkills, loadVersion, select } from './library.ts';
import { storedFiles } from './stored.ts';

/** With `onDisk`, the registry's cards are tried in place of the versions that ran. */
export async function replayTrace(desk: Desk, registry: Registry, traceId: string, onDisk = false) {
  const turns = desk.connection.collection<TurnRecord>(turnsCollection);
  const turn = await turns.findOne(withTraceId(traceId), { sort: { part: -1 } });
  if (!turn) throw new SetupError(`This desk has no trace ${traceId}. For the demo's, add --demo.`);
  if (turn.trace.expired) throw new SetupError('The details of that trace have been deleted, so it cannot be run.');
  const person = await getPerson(desk, turn.person);
  if (!person) throw new SetupError('The person whose trace this is has been removed.');

  const runs: (Replay & { saved: RunTrace })[] = [];
  for (const saved of turn.trace.runs) {
    const skill = onDisk ? cardOnDisk(registry, saved) : await cardThatRan(desk, registry, saved);
    const skills = registry.with([skill]);
    runs.push({ saved, ...(await replayRun(saved, { skill, skills, tools, desk, person, at: turn.at })) });
  }
  return { traceId, at: turn.at, route: turn.trace.route, runs };
}

function cardOnDisk(registry: Registry, { skill: name }: RunTrace): Skill {
  const [skill] = loadedSkills(select(registry, [name]));
  if (!skill) throw new SetupError(`${name} is no longer among the packs.`);
  return skill;
}

const cardThatRan = async (desk: Desk, registry: Registry, { skill, version }: RunTrace) =>
  loadVersion(registry, await storedFiles(desk, skill, version), `${skill}@${version}`).skill;
