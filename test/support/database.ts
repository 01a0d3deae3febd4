import { randomUUID } from 'node:crypto';

import { inject } from 'vitest';

import { connectTo } from '../../server/platform/database.ts';

const scratchName = () => `test-${randomUUID()}`;

/** A connection to a new, empty database. Close it with `connection.close()`; the data goes when the run ends. */
export const scratchConnection = () => connectTo(inject('mongodbUri'), scratchName());

/** A `MONGODB_URI` that names a new, empty database. */
export const scratchUri = () => inject('mongodbUri').replace('/?', `/${scratchName()}?`);
