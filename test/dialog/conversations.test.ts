import { afterAll, expect, test } from 'vitest';
import { loadConversations } from '../../server/evaluation/scripts/load.ts';
import { runConversation } from '../../server/evaluation/scripts/run.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { openSampleDesk } from '../evaluation/sample-desk.ts';

const desk = await openSampleDesk();
afterAll(desk.close);

const folders = [packagePath('eval', 'conversations'), packagePath('test', 'dialog', 'remarks')];

for (const conversation of folders.flatMap((folder) => loadConversations(folder))) {
  test(conversation.name, async () => {
    const { faults, transcript } = await runConversation(desk, conversation);
    expect(faults, transcript.join('\n')).toEqual([]);
  });
}
