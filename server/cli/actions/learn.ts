import { openDesk } from '../../desk/desk.ts';
import { goLive, loadGroundwork } from '../../dialog/understanding.ts';
import { runNight } from '../../learning/night.ts';
import { indexLearning, learningStore } from '../../learning/store.ts';
import { systemClock } from '../../platform/clock.ts';
import { openDatabase } from '../../platform/database.ts';
import { createLogger } from '../../platform/log.ts';
import { readSettings } from '../../platform/settings.ts';

export async function printNight({ demo }: { demo?: boolean }) {
  const settings = readSettings(process.env);
  const log = createLogger('warn');
  const opened: { close(): Promise<void> }[] = [];
  try {
    const database = await openDatabase({ settings, log, demo, attach: true });
    opened.push(database);
    const groundwork = await loadGroundwork(settings);
    opened.push(groundwork);
    const desk = await openDesk({ connection: database.connection, clock: systemClock, timeZone: settings.timeZone });
    const understanding = await goLive(groundwork, { desk, log, trustsNewSkills: demo });
    opened.push(understanding);
    await indexLearning(desk);

    const { considered, setAside, drafted, extended } = await runNight({ desk, understanding, settings, log });
    for await (const draft of learningStore(desk).drafts.find({ _id: { $in: [...drafted, ...extended] } })) {
      const name = draft.kind === 'article' ? draft.title.en : draft.skill;
      console.log(
        `${drafted.includes(draft._id) ? 'New' : 'Extended'}: ${draft.kind}, ${name} (${draft.people} people)`,
      );
    }
    console.log(`Requests considered: ${considered}. Set aside: ${setAside}. New drafts: ${drafted.length}.`);
  } finally {
    for (const part of opened.reverse()) await part.close();
  }
}
