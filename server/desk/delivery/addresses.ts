// Where a webhook may point. Private addresses are allowed, because a self-hosted desk's neighbours have them.
import { BlockList, isIP } from 'node:net';

/** Link-local and unspecified addresses, and those where clouds hand a machine its credentials. */
const barredRanges = [
  ['0.0.0.0', 8],
  ['169.254.0.0', 16],
  ['100.100.100.200', 32],
  ['168.63.129.16', 32],
  ['192.0.0.192', 32],
  ['::', 128],
  ['fe80::', 10],
  ['64:ff9b::169.254.0.0', 112],
  ['fd00:ec2::', 32],
  ['fd20:ce::254', 128],
] as const;

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

const barred = new BlockList();
for (const [address, bits] of barredRanges) barred.addSubnet(address, bits, familyOf(address));

export const isBarredAddress = (address: string) => isIP(address) !== 0 && barred.check(address, familyOf(address));

/** Judges the address as it is written. What a name resolves to is judged at each send. */
export function isAllowedUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return (
    ['http:', 'https:'].includes(protocol) &&
    !/^metadata(\.google\.internal|\.goog)?\.?$/.test(hostname) &&
    !isBarredAddress(hostname.replace(/^\[|\]$/g, ''))
  );
}
