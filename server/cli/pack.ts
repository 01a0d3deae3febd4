import { group, report, subcommand } from './authoring/report.ts';

export const packCommand = group('pack', 'install and share packs of skills');

const command = subcommand.bind(null, packCommand);
const packs = () => import('./authoring/packs.ts');

command('install', "show a pack's permissions, ask, and install it pinned by its hash", 'install parking.tgz')
  .argument('<source>', 'a folder or a tarball')
  .option('--sha256 <hash>', 'refuse any other content')
  .option('--yes', 'do not ask')
  .option('--dry-run', 'only show what it asks for')
  .option('--force', 'replace it even if it was edited after it was installed')
  .action((source, options) => report(options, async () => (await packs()).install(source, options)));

command('list', 'list your packs; exit 1 if one has changed since it was installed', 'list').action((options) =>
  report(options, async () => (await packs()).list(options)),
);

command('remove', 'delete an installed pack', 'remove parking')
  .argument('<name>')
  .option('--yes', 'do not ask')
  .option('--force', 'even if it was edited, or other skills need it')
  .action((name, options) => report(options, async () => (await packs()).remove(name, options)));

command('build', 'check a pack, make a tarball of it and print its hash', 'build my-skills/parking')
  .argument('<folder>')
  .option('--out <file>', 'default: NAME.tgz')
  .action((folder, options) => report(options, async () => (await packs()).build(folder, options)));
