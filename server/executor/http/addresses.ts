// Where a card's call may connect, whatever its list of hosts says. Other private addresses are a desk's neighbours.
import { BlockList, isIP } from 'node:net';
import { isBarredAddress } from '../../desk/delivery/addresses.ts';

/** Where the desk itself can be reached. */
export interface OwnPlaces {
  /** The host of its public address, with any port. */
  publicHost?: string;
  serverPort: number;
  /** Refused on every host, since the members of a replica set come and go. */
  databasePorts: number[];
  machineAddresses: string[];
}

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** A BlockList knows every spelling of an address, such as ::ffff:127.0.0.1. */
function isAmong(address: string, addresses: string[]): boolean {
  const list = new BlockList();
  for (const each of addresses) list.addAddress(each, familyOf(each));
  return list.check(address, familyOf(address));
}

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

export const hostnameOf = (url: URL) => url.hostname.replace(/^\[|\]$|\.$/g, '');

export const portOf = ({ port, protocol }: URL) => Number(port || (protocol === 'https:' ? 443 : 80));

/** Why `url`, whose host has turned out to be at `address`, may not be called, if it may not. */
export function addressFault(url: URL, address: string, own: OwnPlaces): string | undefined {
  const [name, port] = [hostnameOf(url), portOf(url)];
  const isLoopback = loopback.check(address, familyOf(address));
  if (isBarredAddress(address)) return 'is a link-local or reserved address';
  if (own.databasePorts.includes(port)) return "is on the port of the desk's database";
  const isThisServer = port === own.serverPort && (isLoopback || isAmong(address, own.machineAddresses));
  if (isThisServer || url.host.replace(/\.(?=:|$)/, '') === own.publicHost) return 'is the desk itself';
  // An operator who approves "localhost" knows what it means. Any other name can be pointed here afterwards.
  if (isLoopback && name !== 'localhost' && !isIP(name)) return 'resolves to this machine; list it as localhost';
}
