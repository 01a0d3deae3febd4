import type { Timestamp } from './basics.ts';

export const healthSpans = [7, 28, 90, 365] as const;

/** docs/console.md defines each. Shares are from 0 to 1, and a figure with nothing to go on is null. */
export interface HealthFigures {
  calls: number;
  triggerAccuracy: number | null;
  success: number | null;
  slotCompleteness: number | null;
  abandonment: number | null;
  negativeFeedback: number | null;
  correctionCost: number | null;
  latency: number | null;
  slowLatency: number | null;
  tokens: number | null;
  cacheHitRate: number | null;
}

export interface SkillHealth {
  name: string;
  figures: HealthFigures;
  /** Absent for a skill that has no probe, or has not been probed yet. */
  probe?: { ok: boolean; error: string | null; since: Timestamp };
  /** Present when manual-only is suggested. */
  rarelyUsed?: { calls: number; days: number };
}

export interface HealthList {
  /** Absent before the first count. */
  countedAt?: Timestamp;
  skills: SkillHealth[];
}

export interface HealthDetail extends SkillHealth, Pick<HealthList, 'countedAt'> {
  /** Oldest first, a point for each day. Over a year, it is one for each seven days. */
  series: { day: string; figures: HealthFigures }[];
}
