import { auditRow } from '../desk/audit.ts';
import { type Actor, type Change, StaleChange } from '../desk/change.ts';
import { operatorNotices } from '../desk/delivery/alerts.ts';
import type { Desk } from '../desk/desk.ts';
import { toRef } from '../desk/records.ts';
import { isDuplicateKey } from '../platform/database/duplicate-key.ts';
import type { Localized } from '../protocol/basics.ts';
import { hashOf, type SkillFiles, tidy } from '../registry/skill-files.ts';
import {
  catalogStore,
  noSuchVersion,
  type RolloutRecord,
  readVersion,
  type VersionRecord,
  versionId,
} from './records.ts';

export const emptyRollout = (name: string): RolloutRecord => ({
  _id: name,
  revision: 0,
  earlier: [],
  withdrawn: [],
  off: false,
});

/** A change to one skill in the making: its rollout as it will be, its new versions, and what operators will hear. */
export class Amendment {
  readonly rollout: RolloutRecord;
  readonly desk: Desk;
  readonly news: Localized[] = [];
  readonly #actor: Actor;
  readonly #added: VersionRecord[] = [];

  constructor(desk: Desk, actor: Actor, rollout: RolloutRecord) {
    this.desk = desk;
    this.#actor = actor;
    this.rollout = structuredClone(rollout);
  }

  async read(version: string): Promise<VersionRecord> {
    const added = this.#added.find((each) => each.version === version);
    const record = added ?? (await readVersion(this.desk, this.rollout._id, version));
    if (!record) throw noSuchVersion();
    return record;
  }

  /** The version that has these files, which is a new one unless they have been seen before. */
  async record(files: SkillFiles, about: Pick<VersionRecord, 'version' | 'source' | 'note'>): Promise<VersionRecord> {
    const [skill, hash] = [this.rollout._id, hashOf(files)];
    const known = [...this.#added, ...(await this.#storedVersions())];
    const same = known.find((each) => each.hash === hash);
    if (same) return this.read(same.version);

    const number = about.version.replace(/\+.*/, '');
    const version = known.some((each) => each.version === number) ? `${number}+${hash.slice(0, 7)}` : number;
    const record = {
      _id: versionId(skill, version),
      skill,
      version,
      hash,
      files: Object.entries(tidy(files)),
      source: about.source,
      by: toRef(this.#actor.person),
      at: this.desk.clock(),
      note: about.note,
    };
    this.#added.push(record);
    return record;
  }

  /** Stale if the skill has been changed meanwhile. With no `action`, it leaves no audit row. */
  async toChange(action?: string, values: object = {}): Promise<Change<RolloutRecord>> {
    const { desk } = this;
    const { versions, rollouts } = catalogStore(desk);
    const { _id, revision } = this.rollout;
    const result = { ...this.rollout, revision: revision + 1 };
    const notices = (await Promise.all(this.news.map((text) => operatorNotices(desk, text)))).flat();
    const row = action && auditRow(this.#actor, desk.clock(), { action, values: { skill: _id, ...values } });
    return {
      result,
      apply: async (session) => {
        // When another revision is stored, the filter misses and the upsert collides.
        await rollouts.replaceOne({ _id, revision }, result, { session, upsert: true }).catch((error) => {
          throw isDuplicateKey(error) ? new StaleChange('The skill has been changed meanwhile.') : error;
        });
        if (this.#added.length > 0) await versions.insertMany(this.#added, { session });
        if (notices.length > 0) await desk.models.outbox.insertMany(notices, { session, lean: true });
        if (row) await desk.models.audit.insertMany([row], { session, lean: true });
      },
    };
  }

  async #storedVersions(): Promise<Pick<VersionRecord, 'version' | 'hash'>[]> {
    if (this.rollout.revision === 0) return [];
    const options = { projection: { version: 1, hash: 1 } };
    return catalogStore(this.desk).versions.find({ skill: this.rollout._id }, options).toArray();
  }
}
