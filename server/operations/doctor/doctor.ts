// Each check only looks: it downloads nothing, makes no desk, upgrades no data and sends no mail.
import { readSettings, type Settings } from '../../platform/settings.ts';
import { checkDatabase } from './database.ts';
import { type Finding, messageOf, problem } from './finding.ts';
import { checkEncoder, checkLanguageModel } from './models.ts';
import { checkMail, checkSettings, checkSingleSignOn } from './services.ts';
import { checkSkills } from './skills.ts';

export type Diagnosis = Finding & { area: string };

const checks: Record<string, (settings: Settings) => Promise<Finding[]>> = {
  settings: checkSettings,
  database: checkDatabase,
  encoder: checkEncoder,
  'language model': checkLanguageModel,
  mail: checkMail,
  'single sign-on': checkSingleSignOn,
  skills: checkSkills,
};

/** One area at a time, because a wait for a server would be lengthened by work beside it. */
export async function* diagnose(env: Record<string, string | undefined>): AsyncGenerator<Diagnosis> {
  let settings: Settings;
  try {
    settings = readSettings(env);
  } catch (error) {
    const advice = 'Change it in .env or the environment. The other checks wait for that.';
    for (const line of messageOf(error).split('\n')) yield { area: 'settings', ...problem(line, advice) };
    return;
  }
  for (const [area, check] of Object.entries(checks)) {
    const findings = await check(settings).catch((error) => [
      problem(messageOf(error), 'Put that right, and run this again.'),
    ]);
    for (const finding of findings) yield { area, ...finding };
  }
}
