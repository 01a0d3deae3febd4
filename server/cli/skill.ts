import { Option } from 'commander';
import { group, report, subcommand } from './authoring/report.ts';

export const skillCommand = group('skill', 'write, check and try skills');

const command = subcommand.bind(null, skillCommand);
const targets = [
  '[skills...]',
  'names or folders (default: all of yours, or with no SKILLS_DIR the built-in ones)',
] as const;
const demo = () => new Option('--demo', 'read the desk of "start --demo"');

command('new', 'write a working skill, with examples and golden cases', 'new order_lunch --pack canteen')
  .argument('<name>', 'small letters, digits and _')
  .option('--pack <name>', 'the pack to put it in (default: local)')
  .option('--manual', 'reached only by /name and the menu')
  .action((name, options) => report(options, async () => (await import('./authoring/new.ts')).newSkill(name, options)));

command('lint', 'find mistakes in cards, prompts and examples; exit 1 on an error', 'lint order_lunch --strict')
  .argument(...targets)
  .option('--strict', 'exit 1 on a warning too')
  .action((skills, options) =>
    report(options, async () => (await import('./authoring/lint.ts')).lint(skills, options)),
  );

command(
  'test',
  'run golden cases, or one input, on a scratch desk with no model; nothing is sent anywhere',
  `test query_ticket_status --input '{"ticket_id":"IT-1042"}'`,
)
  .argument(...targets)
  .option('--input <json>', 'run one skill with these slots, and confirm if it asks')
  .option('--as <who>', 'with --input: employee, handler, operator, or a name in the sample company')
  .option('--replies <json>', `with --input: what HTTP calls answer, as {"http.NAME":{"status":200,"body":…}}`)
  .option('--given <json>', 'with --input: tickets that exist, as in a golden case (default: those in the input)')
  .action((skills, options) =>
    report(options, async () => (await import('./authoring/test.ts')).test(skills, options)),
  );

command(
  'diff',
  'show what changed between two versions, and which cases route or run differently; exit 1 if one breaks',
  'diff order_lunch@1.0.0 my-skills/canteen/order_lunch',
)
  .argument('<before>', "a skill's folder, its name for its files, or NAME@VERSION or NAME@live for a stored version")
  .argument('[after]', 'the same; without it, <before> is compared with the live version')
  .option('--cases <file>', 'labelled cases to route, in place of the built-in ones')
  .option('--quick', 'only the text and the permissions; run no cases')
  .addOption(demo())
  .action((before, after, options) =>
    report(options, async () => (await import('./authoring/diff.ts')).diff(before, after, options)),
  );

command(
  'replay',
  'run a trace again from its saved steps, repeating no write; exit 1 if it goes another way',
  'replay 0b6f7c1e-5d0a-4c39-9a57-3f2f6f0c8e11',
)
  .argument('<trace-id>', 'from the log, the audit trail or the trace viewer')
  .option('--files', 'with the card as it is on disk now, and not the version that ran')
  .addOption(demo())
  .action((id, options) => report(options, async () => (await import('./authoring/replay.ts')).replay(id, options)));

command('list', 'list the skills, built-in and yours; exit 1 if one does not load', 'list --json')
  .argument('[skills...]', 'names or folders (default: all)')
  .action((skills, options) =>
    report(options, async () => (await import('./authoring/list.ts')).list(skills, options)),
  );

command('probe', "make the real reads in skills' probe_steps; exit 1 if one fails", 'probe order_lunch')
  .argument(...targets)
  .action((skills, options) =>
    report(options, async () => (await import('./authoring/probe.ts')).probe(skills, options)),
  );
