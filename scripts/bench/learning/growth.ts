// How a night's time grows with the archive, and what chat feels of it.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { addPerson } from '../../../server/desk/people.ts';
import { createAssistant } from '../../../server/dialog/assistant.ts';
import type { Groundwork } from '../../../server/dialog/understanding.ts';
import { learningStore } from '../../../server/learning/store.ts';
import { createLogger } from '../../../server/platform/log.ts';
import { timed } from '../measure.ts';
import { nightOn, onScratchDesk } from './simulation.ts';
import { dice, phrasingsOf, services } from './world.ts';

/** Every archived message differs from the others, so each has to be encoded. */
export const timeNight = (groundwork: Groundwork, size: number) =>
  onScratchDesk(groundwork, async (scene) => {
    const { desk, understanding } = scene;
    const { skills, noSkill } = groundwork.registry;
    const lists = [
      ...Object.entries({ ...noSkill, ...services() }),
      ...skills.map((skill) => [skill.name, skill.examples] as const),
    ];
    const phrasings = dice(size).shuffled(lists.flatMap(([intent, examples]) => phrasingsOf(intent, examples)));
    await learningStore(desk).archive.insertMany(
      phrasings.slice(0, size).map(({ text, language, role }, at) => {
        return {
          _id: `request:${at}`,
          person: `person:${at % 2_000}`,
          role,
          at: desk.clock(),
          language,
          text,
          tags: ['no_skill'],
        };
      }),
    );

    const person = await addPerson(desk, { name: 'Night Owl', email: 'owl@example.com', role: 'employee' });
    const assistant = await createAssistant({ desk, understanding, log: createLogger('error') });
    const probes = phrasingsOf('', noSkill.out_of_scope ?? {}).map(({ text }) => `${text} today`);
    const waits: number[] = [];
    let isOver = false;
    const cpuBefore = process.cpuUsage();
    const night = timed(() => nightOn(scene)).finally(() => {
      isOver = true;
    });
    while (!isOver) {
      const text = probes[waits.length % probes.length] ?? '';
      waits.push(await timed(() => assistant.send(person, { id: randomUUID(), text })));
      await sleep(200);
    }
    const { user, system } = process.cpuUsage(cpuBefore);
    await assistant.close();
    return { milliseconds: await night, cpuSeconds: (user + system) / 1e6, waits };
  });
