// Loaded into every thread and child of a server. It notes each attempt to reach anything, and lets none leave loopback.
const dgram = require('node:dgram');
const dns = require('node:dns');
const { appendFileSync } = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const net = require('node:net');

const note = (line) => appendFileSync(process.env.NETWORK_LOG, `${line}\n`);

function watch(owner, name, placeOf) {
  const original = owner[name];
  owner[name] = function watched(...args) {
    const place = placeOf(...args);
    note(place);
    if (!/^127\.0\.0\.1(:\d+)?$/.test(place)) throw new Error(`The test allows no connection to ${place}`);
    return original.apply(this, args);
  };
}

// TLS, HTTP and fetch all come through here.
watch(net.Socket.prototype, 'connect', (first, second) => {
  const [options] = [first].flat();
  return options instanceof Object ? (options.path ?? `${options.host}:${options.port}`) : `${second}:${options}`;
});
for (const name of ['send', 'connect']) watch(dgram.Socket.prototype, name, () => 'UDP');
for (const resolver of [dns, dns.promises]) {
  for (const name of Object.keys(resolver).filter((each) => /^(lookup|resolve)/.test(each)))
    watch(resolver, name, String);
}
syncBuiltinESMExports();
