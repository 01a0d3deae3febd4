import { MongoServerError } from 'mongodb';

export const duplicateKeyCode = 11000;

/** A unique index refused the write, so someone else got there first. */
export const isDuplicateKey = (error: unknown) => error instanceof MongoServerError && error.code === duplicateKeyCode;
