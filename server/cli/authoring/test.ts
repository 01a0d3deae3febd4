import type { Static, TSchema } from 'typebox';
import { loadedSkills, loadLibrary, select } from '../../authoring/library.ts';
import { onScratchDesk, trySkill } from '../../authoring/rehearse.ts';
import { GivenTickets } from '../../evaluation/given-tickets.ts';
import { loadGoldenCases } from '../../evaluation/scripts/load.ts';
import type { ScriptResult } from '../../evaluation/scripts/player.ts';
import { runGoldenCase } from '../../evaluation/scripts/run.ts';
import { Replies } from '../../evaluation/scripts/schema.ts';
import { SetupError } from '../../platform/errors.ts';
import { describeFaults, faultsIn } from '../../platform/schema.ts';
import { SlotValues } from '../../protocol/requests.ts';
import type { Registry } from '../../registry/registry.ts';
import type { Skill } from '../../registry/skill.ts';
import { settingsFor } from './place.ts';
import { type CommonOptions, indented, type Report } from './report.ts';

interface TestOptions extends CommonOptions {
  input?: string;
  as?: string;
  replies?: string;
  given?: string;
}

export function test(targets: string[], options: TestOptions): Promise<Report> {
  const { skillsDir } = settingsFor(options);
  const registry = loadLibrary(skillsDir);
  const skills = loadedSkills(select(registry, targets, skillsDir));
  if (options.input === undefined) {
    if (options.as || options.replies || options.given)
      throw new SetupError('--as, --replies and --given go with --input.');
    return runCases(registry, skills);
  }
  if (targets.length === 0 || !skills[0] || skills.length > 1) throw new SetupError('With --input, name one skill.');
  return runOnce(registry, skills[0], options);
}

async function runOnce(registry: Registry, skill: Skill, options: TestOptions): Promise<Report> {
  const attempt = {
    input: parse('--input', SlotValues, options.input) ?? {},
    replies: parse('--replies', Replies, options.replies),
    given: parse('--given', GivenTickets, options.given),
    as: options.as,
  };
  const data = await onScratchDesk(registry, (desk) => trySkill(desk, skill, attempt));
  const lines = [...data.transcript, `Path: ${data.path.join(', ') || 'no calls'}`];
  return { data, lines, failed: !data.completed };
}

function parse<Schema extends TSchema>(option: string, schema: Schema, text?: string): Static<Schema> | undefined {
  if (text === undefined) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new SetupError(`${option} is not JSON. Quote it for your shell, as in '{"name":"value"}'.`);
  }
  const faults = faultsIn(schema, value);
  if (faults.length > 0) throw new SetupError(`${option}: ${describeFaults(faults)}`);
  return value as Static<Schema>;
}

async function runCases(registry: Registry, skills: Skill[]): Promise<Report> {
  const suites = skills.map((skill) => ({ skill, cases: loadGoldenCases(skill) }));
  const untested = suites.filter(({ cases }) => cases.length === 0).map(({ skill }) => skill.name);
  if (untested.length === skills.length) {
    throw new SetupError('There are no golden cases to run. Write them in tests/cases.json, or give --input.');
  }
  const results: ScriptResult[] = [];
  await onScratchDesk(registry, async (desk) => {
    for (const { skill, cases } of suites)
      for (const each of cases) results.push(await runGoldenCase(desk, skill, each));
  });

  const failed = results.filter(({ faults }) => faults.length > 0).length;
  const lines = [
    ...results.flatMap(({ name, faults, transcript }) =>
      faults.length === 0 ? [`ok    ${name}`] : [`FAIL  ${name}`, ...indented(indented([...faults, ...transcript]))],
    ),
    ...(untested.length > 0 ? [`No golden cases: ${untested.join(', ')}`] : []),
    `${results.length - failed} passed, ${failed} failed`,
  ];
  return { data: { passed: results.length - failed, failed, untested, cases: results }, lines, failed: failed > 0 };
}
