// The last probe of each skill, stored so that every server and the console see the same.
import type { Desk } from '../../desk/desk.ts';
import type { Logger } from '../../platform/log.ts';

export interface ProbeState {
  /** The skill's name, or a canary's `canaryProbeId`. */
  _id: string;
  version: string;
  ok: boolean;
  error: string | null;
  milliseconds: number;
  checkedAt: Date;
  /** When it began to pass, or to fail. */
  since: Date;
  /** What operators have been told of since it last passed. */
  causes: string[];
}

export interface Health {
  /** From memory, which is at most a few seconds behind another server's probe. */
  isFailing(skill: { name: string; version: string }): boolean;
  refresh(): Promise<void>;
  close(): void;
}

const refreshMilliseconds = 5_000;

export const canaryProbeId = (name: string, version: string) => `${name}@${version}`;

export const probesOf = (desk: Desk) => desk.connection.collection<ProbeState>('probes');

export const probeStates = (desk: Desk) => probesOf(desk).find().sort({ _id: 1 }).toArray();

export function watchHealth(desk: Desk, log: Logger): Health {
  let failing: ProbeState[] = [];
  async function refresh() {
    try {
      failing = await probesOf(desk).find({ ok: false }).toArray();
    } catch (err) {
      log.debug({ err }, 'Could not read the probes, so their last results stand');
    }
  }
  const timer = setInterval(refresh, refreshMilliseconds).unref();
  void refresh();
  return {
    isFailing: ({ name, version }) =>
      failing.some((state) => state.version === version && [name, canaryProbeId(name, version)].includes(state._id)),
    refresh,
    close: () => clearInterval(timer),
  };
}
