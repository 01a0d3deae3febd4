import { people } from '../../server/demo/company.ts';
import { seedDemo } from '../../server/demo/seed.ts';
import { trainedUnderstanding } from '../../server/evaluation/cases/preview.ts';
import { openScratchDesk } from '../../server/evaluation/scratch-desk.ts';
import { scratchConnection } from '../support/database.ts';

/** It has no encoder, so that tests give the same result where that cannot be downloaded. */
export async function openSampleDesk() {
  const understanding = await trainedUnderstanding({ encoderDir: 'off' });
  const connection = await scratchConnection();
  const desk = await openScratchDesk(connection, understanding, { people, seed: seedDemo });
  return { ...desk, close: () => Promise.all([connection.close(), understanding.close()]) };
}
