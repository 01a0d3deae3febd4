import {
  MongoBulkWriteError,
  MongoError,
  MongoErrorLabel,
  MongoNetworkError,
  MongoServerError,
  MongoSystemError,
} from 'mongodb';
import mongoose from 'mongoose';

/** Not a refusal, which a turn would keep as its answer: the same message can be sent again. */
export class DatabaseTimeout extends Error {}

/** What a member says while the primary changes or its majority is missing. A read's error has no label for it. */
const passingCodes = [
  'InterruptedAtShutdown',
  'InterruptedDueToReplStateChange',
  'LinearizableReadConcernError',
  'MaxTimeMSExpired',
  'NotPrimaryNoSecondaryOk',
  'NotPrimaryOrSecondary',
  'NotWritablePrimary',
  'PrimarySteppedDown',
  'ShutdownInProgress',
  'WriteConcernTimeout',
];

/** Whether the same work may well succeed in a moment. */
export const isDatabaseAway = (error: unknown): boolean =>
  error instanceof DatabaseTimeout ||
  error instanceof MongoNetworkError ||
  error instanceof MongoSystemError ||
  (error instanceof MongoServerError && passingCodes.includes(error.codeName ?? '')) ||
  (error instanceof MongoBulkWriteError && isDatabaseAway(error.errorResponse)) ||
  (error instanceof MongoError && error.hasErrorLabel(MongoErrorLabel.RetryableWriteError)) ||
  (error instanceof MongoError && !(error instanceof MongoServerError) && /Timeout/.test(error.name)) ||
  (error instanceof mongoose.Error && /timed out/.test(error.message)) ||
  (error instanceof Error && isDatabaseAway(error.cause));
