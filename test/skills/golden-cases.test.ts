import { afterAll, describe, expect, test } from 'vitest';
import { loadGoldenCases } from '../../server/evaluation/scripts/load.ts';
import { runGoldenCase } from '../../server/evaluation/scripts/run.ts';
import { openSampleDesk } from '../evaluation/sample-desk.ts';

const desk = await openSampleDesk();
afterAll(desk.close);

for (const skill of desk.understanding.registry.skills) {
  describe(skill.name, () => {
    const cases = loadGoldenCases(skill);

    test('has golden cases', () => expect(cases).not.toEqual([]));

    for (const golden of cases) {
      test(golden.name, async () => {
        const { faults, transcript } = await runGoldenCase(desk, skill, golden);
        expect(faults, transcript.join('\n')).toEqual([]);
      });
    }
  });
}
