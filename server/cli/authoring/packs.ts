import { createInterface } from 'node:readline/promises';
import { writeFileSync } from 'atomically';
import { hasErrors } from '../../authoring/lint/lint.ts';
import { type Inspection, inspectPack } from '../../authoring/packs/inspect.ts';
import { installPack, listPacks, removePack, replaceablePack, strandedBy } from '../../authoring/packs/installed.ts';
import { readPack } from '../../authoring/packs/read.ts';
import { tarballOf } from '../../authoring/packs/tarball.ts';
import { notesOn } from '../../authoring/skill-index.ts';
import { SetupError } from '../../platform/errors.ts';
import { describeProblem } from '../../registry/yaml-file.ts';
import { describeFinding, settingsFor, shortPath, skillsDirFor } from './place.ts';
import { type CommonOptions, counted, indented, printable, type Report, table } from './report.ts';

interface ChangeOptions extends CommonOptions {
  yes?: boolean;
  force?: boolean;
}

export async function install(source: string, options: ChangeOptions & { sha256?: string; dryRun?: boolean }) {
  const skillsDir = skillsDirFor(options);
  const pack = readPack(source);
  if (options.sha256 !== undefined && options.sha256.trim().toLowerCase() !== pack.sha256) {
    throw new SetupError(`Nothing was installed: this pack's hash is ${pack.sha256}, and not the one given.`);
  }
  const older = replaceablePack(skillsDir, pack.name, options.force);
  const inspection = inspectPack(pack, skillsDir);
  const ending = (installed: boolean, failed: boolean, line: string): Report => ({
    data: { installed, ...inspection },
    lines: [line],
    failed,
  });

  // With --json, standard output is for the program, and this is still for whoever must answer.
  console[options.json ? 'error' : 'log'](printable([...describePack(inspection), '']));
  if (hasErrors(inspection.findings)) return ending(false, true, 'Nothing was installed, because of the errors above.');
  if (older?.state === 'intact' && older.sha256 === pack.sha256) return ending(true, false, 'It is installed already.');
  if (options.dryRun) return ending(false, false, 'Nothing was installed.');
  if (!(await agrees(`${older ? 'Replace' : 'Install'} ${pack.name}?`, options))) {
    return ending(false, true, 'Nothing was installed.');
  }
  return ending(
    true,
    false,
    `Installed in ${shortPath(installPack(skillsDir, pack, new Date()))}. Restart the desk to load it.`,
  );
}

function describePack({ name, sha256, skills, drops, sharedFiles, findings }: Inspection): string[] {
  return [
    `Pack ${name}, with ${counted(skills.length, 'skill')}`,
    `sha256 ${sha256}`,
    ...skills.flatMap((skill) => [
      '',
      `${skill.name} ${skill.version}: ${[skill.title.en, ...notesOn(skill)].join(', ')}`,
      ...indented(skill.asks.length > 0 ? skill.asks : ['Asks for nothing.']),
      ...indented((skill.widens ?? []).map((more) => `NEW since the installed version: ${more}`)),
    ]),
    ...(drops.length > 0 ? ['', `These skills would go: ${drops.join(', ')}`] : []),
    ...(sharedFiles.length > 0 ? ['', `Shared with other packs: ${sharedFiles.join(', ')}`] : []),
    ...(findings.length > 0 ? ['', ...findings.map(describeFinding)] : []),
  ];
}

/** Standard input that ends without an answer is a no. */
async function agrees(question: string, { yes }: ChangeOptions): Promise<boolean> {
  if (yes) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: `${question} [y/N] ` });
  terminal.prompt();
  for await (const answer of terminal) {
    terminal.close();
    return /^y(es)?$/i.test(answer.trim());
  }
  console.error('\nThere was no answer. Where nobody can give one, use --yes.');
  return false;
}

export function list(options: CommonOptions): Report {
  const packs = listPacks(skillsDirFor(options));
  const rows = packs.map(({ name, skills, state, sha256 = '' }) => [name, String(skills.length), state, sha256]);
  const changes = packs.flatMap(({ name, changes }) => changes.map((change) => `${name}: ${change}`));
  const lines =
    packs.length > 0 ? table([['PACK', 'SKILLS', 'STATE', 'SHA256'], ...rows]) : ['There are no packs yet.'];
  return { data: { packs }, lines: [...lines, ...changes], failed: changes.length > 0 };
}

export async function remove(name: string, options: ChangeOptions): Promise<Report> {
  const skillsDir = skillsDirFor(options);
  const pack = replaceablePack(skillsDir, name, options.force);
  if (!pack) throw new SetupError(`No pack "${name}" is installed. "deskhand pack list" shows those that are.`);
  const stranded = options.force ? [] : strandedBy(skillsDir, pack).map(describeProblem);
  if (stranded.length > 0) throw new SetupError([`Other skills need ${name}. Without it:`, ...stranded].join('\n'));

  const removed = await agrees(`Remove ${name}, with ${counted(pack.skills.length, 'skill')}?`, options);
  if (removed) removePack(skillsDir, pack);
  return {
    data: { removed, ...pack },
    lines: [removed ? `Removed ${name}` : 'Nothing was removed.'],
    failed: !removed,
  };
}

export function build(folder: string, options: CommonOptions & { out?: string }): Report {
  const pack = readPack(folder);
  const { name, sha256, files } = pack;
  const { findings } = inspectPack(pack, settingsFor(options).skillsDir);
  const file = hasErrors(findings) ? undefined : (options.out ?? `${name}.tgz`);
  if (file) writeFileSync(file, tarballOf(name, files));
  const summary = file
    ? [`Wrote ${file}, with ${counted(files.size, 'file')}`, `sha256 ${sha256}`]
    : ['Nothing was written.'];
  return {
    data: { name, file, sha256, files: [...files.keys()], findings },
    lines: [...findings.map(describeFinding), ...summary],
    failed: !file,
  };
}
