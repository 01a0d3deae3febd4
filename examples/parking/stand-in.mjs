// Stands in for a company's parking system. It listens on this machine only, and forgets everything when it stops.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const port = Number(process.argv[2] ?? 4010);
const token = 'open-sesame';
const free = new Map([
  ['north', 12],
  ['south', 0],
]);
let lastPermit = 100;

async function answer(request) {
  const [, name, permits] = /^\/car-parks\/(\w+)(\/permits)?$/.exec(request.url) ?? [];
  if (!free.has(name)) return [404, { error: 'no such car park' }];
  if (!permits) return [200, { free: free.get(name) }];

  if (request.method !== 'POST') return [405, { error: 'permits are ordered with POST' }];
  if (request.headers.authorization !== `Bearer ${token}`) return [401, { error: 'wrong token' }];
  const order = await json(request).catch(() => null);
  if (!order?.plate) return [400, { error: 'a plate is needed' }];
  if (free.get(name) === 0) return [409, { error: 'full' }];
  free.set(name, free.get(name) - 1);
  return [201, { number: `P-${++lastPermit}` }];
}

createServer(async (request, response) => {
  const [status, body] = await answer(request);
  console.log(request.method, request.url, status);
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}).listen(port, '127.0.0.1', () => console.log(`The parking system is running at http://127.0.0.1:${port}`));
