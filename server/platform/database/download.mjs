// Fetches `VERSION` of mongod from MongoDB into `FOLDER`, and links it as `LINK`. This is a program of its own because
// the library prints progress on standard output, which belongs to the command that is running.
import { link } from 'node:fs/promises';

import { MongoBinary } from 'mongodb-memory-server-core';

const [version, downloadDir, target = ''] = process.argv.slice(2);
try {
  await link(await MongoBinary.getPath({ version, downloadDir }), target);
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
