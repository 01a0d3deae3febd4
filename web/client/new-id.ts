// crypto.randomUUID exists only on HTTPS and loopback.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
