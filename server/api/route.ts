import type { Request, Response } from 'express';

import type { Actor } from '../desk/change.ts';

export interface Call {
  request: Request;
  response: Response;
  /** A `:name` part of the path. */
  param(name: string): string;
}

/** A method and a path, such as `GET /api/tickets/:key`. */
type Address = `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;

/** Gives the JSON to answer with, or nothing once it has written the response itself. */
type Handler<Given> = (call: Given) => Promise<object | undefined> | object;

/** Every route says whether strangers may call it. What a person may then do is for the desk's policy alone. */
export type Route =
  | { address: Address; access: 'anyone'; handle: Handler<Call> }
  | { address: Address; access: 'signed in'; handle: Handler<Call & { actor: Actor }> };

export const forAnyone = (address: Address, handle: Handler<Call>): Route => ({ address, access: 'anyone', handle });

export const forPeople = (address: Address, handle: Handler<Call & { actor: Actor }>): Route => ({
  address,
  access: 'signed in',
  handle,
});
