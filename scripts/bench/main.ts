// `npm run bench` runs every suite; `npm run bench -- chat` runs one. Each prints a Markdown table.
import { cpus, loadavg } from 'node:os';
import { benchArticles } from './articles.ts';
import { benchBackup } from './backup.ts';
import { benchChat } from './chat.ts';
import { benchCommands } from './commands.ts';
import { benchConsole } from './console.ts';
import { benchCosts } from './costs.ts';
import { benchGrowth } from './growth.ts';
import { benchLearning } from './learning.ts';
import { benchOutage } from './outage.ts';
import { benchPages } from './pages.ts';
import { benchRuntime } from './runtime.ts';
import { benchScale } from './scale.ts';
import { benchTraining } from './training.ts';

const suites: Record<string, () => Promise<void>> = {
  chat: benchChat,
  growth: benchGrowth,
  outage: benchOutage,
  pages: benchPages,
  commands: benchCommands,
  articles: benchArticles,
  scale: benchScale,
  backup: benchBackup,
  runtime: benchRuntime,
  learning: benchLearning,
  training: benchTraining,
  console: benchConsole,
  costs: benchCosts,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(suites);
const unknown = wanted.filter((name) => !Object.hasOwn(suites, name));
if (unknown.length > 0) {
  console.error(`There is no suite ${unknown.join(' or ')}. The suites are: ${Object.keys(suites).join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`);
for (const name of wanted) {
  console.log(`\n## ${name}\n`);
  await suites[name]?.();
}
