import { basename, dirname } from 'node:path';
import type { Difference, Routing, Running } from '../../authoring/diff/behaviour.ts';
import { type Changes, changesBetween } from '../../authoring/diff/changes.ts';
import { folderOf, isSkillFolder, loadLibrary, loadVersion } from '../../authoring/library.ts';
import { SetupError } from '../../platform/errors.ts';
import type { Settings } from '../../platform/settings.ts';
import { widenings } from '../../registry/grants.ts';
import type { Registry } from '../../registry/registry.ts';
import { readSkillFolder, type SkillFiles } from '../../registry/skill-files.ts';
import { describeProblem } from '../../registry/yaml-file.ts';
import { settingsFor } from './place.ts';
import { type CommonOptions, counted, indented, type Report } from './report.ts';

interface DiffOptions extends CommonOptions {
  cases?: string;
  quick?: boolean;
  demo?: boolean;
}

export async function diff(first: string, second: string | undefined, options: DiffOptions): Promise<Report> {
  const settings = settingsFor(options);
  const registry = loadLibrary(settings.skillsDir);
  const read = async (given: string) =>
    loadVersion(registry, await filesNamed(given, registry, settings, options.demo), given);
  const after = await read(second ?? first);
  const before = await read(second ? first : `${after.skill.name}@live`);

  const changes = changesBetween(before.files, after.files);
  const widens = widenings(before.skill, after.skill).map(({ en }) => en);
  const isSame = changes.patches.length === 0;
  const behaviour =
    options.quick || isSame
      ? undefined
      : await (await import('../../authoring/diff/trial.ts')).tryBoth(
          { registry, before, after },
          settings,
          options.cases,
        );

  const [from, to] = [before, after].map(({ skill: { name, version } }) => ({ name, version }));
  const lines = [
    `${before.skill.name} ${before.skill.version} -> ${after.skill.name} ${after.skill.version}${isSame ? ': no change' : ''}`,
    ...describeChanges(changes),
    ...section('Asks for more, so an operator must approve it', widens),
    ...(behaviour ? describeCases('routed', behaviour.routed, behaviour.tried.routed, describeRouting) : []),
    ...(behaviour ? describeCases('run', behaviour.ran, behaviour.tried.ran, describeRunning) : []),
  ];
  const failed = [...(behaviour?.routed ?? []), ...(behaviour?.ran ?? [])].some(({ verdict }) => verdict === 'broken');
  return { data: { before: from, after: to, ...changes, widens, ...behaviour }, lines, failed };
}

async function filesNamed(given: string, registry: Registry, settings: Settings, demo?: boolean): Promise<SkillFiles> {
  const [, name, version] = /^([a-z][a-z0-9_]*)@(.+)$/.exec(given) ?? [];
  if (name && !isSkillFolder(given)) {
    const [{ onStoredDesk }, { storedFiles }] = await Promise.all([
      import('./stored-desk.ts'),
      import('../../authoring/stored.ts'),
    ]);
    return onStoredDesk(settings, demo, (desk) => storedFiles(desk, name, version === 'live' ? undefined : version));
  }
  const folder = basename(given) === 'skill.yaml' ? dirname(given) : given;
  const { files, problems } = readSkillFolder(isSkillFolder(folder) ? folder : folderOf(registry, folder));
  if (problems.length > 0) throw new SetupError(problems.map(describeProblem).join('\n'));
  return files;
}

const section = (title: string, lines: string[]) => (lines.length > 0 ? ['', title, ...indented(lines)] : []);

function describeChanges({ fields, examples, patches }: Changes): string[] {
  const signed = (sign: string, field: string, value: unknown) =>
    value === undefined ? [] : [`${sign} ${field}: ${JSON.stringify(value)}`];
  const isSummed = (file: string) =>
    file === 'skill.yaml'
      ? fields.length > 0
      : file.endsWith('.yaml') && examples.added.length + examples.removed.length > 0;
  return [
    ...section(
      'Card',
      fields.flatMap(({ field, before, after }) => [...signed('-', field, before), ...signed('+', field, after)]),
    ),
    ...section('Examples', [
      ...examples.removed.map((text) => `- ${text}`),
      ...examples.added.map((text) => `+ ${text}`),
    ]),
    ...patches.flatMap(({ file, patch }) =>
      isSummed(file) ? [] : section(file, patch.trimEnd().split('\n').slice(2)),
    ),
  ];
}

function describeCases<Outcome>(
  how: string,
  found: Difference<Outcome>[],
  tried: number,
  describe: (outcome: Outcome) => string[],
) {
  const lines = found.flatMap(({ verdict, name, before, after }) => {
    const [was, is] = [describe(before), describe(after)];
    const only = (sign: string, own: string[], other: string[]) =>
      own.filter((line) => !other.includes(line)).map((line) => `${sign} ${line}`);
    return [`${verdict}: ${name}`, ...indented([...only('-', was, is), ...only('+', is, was)])];
  });
  return ['', `${found.length} of ${counted(tried, 'case')} ${how} differently`, ...indented(lines)];
}

const describeRouting = ({ skills, slots, options }: Routing) => [
  options ? `asks: ${options.join(' or ')}?` : skills.join(', ') || 'no skill',
  ...Object.entries(slots).map(([name, value]) => `${name} = ${JSON.stringify(value)}`),
];

const describeRunning = ({ path, transcript, faults }: Running) => [
  `path: ${path.join(', ')}`,
  ...transcript,
  ...faults,
];
