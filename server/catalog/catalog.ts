// The door to a desk's skills: which versions exist, and who gets which.
import type { Actor, Change } from '../desk/change.ts';
import { perform } from '../desk/commit.ts';
import type { Desk } from '../desk/desk.ts';
import type { Logger } from '../platform/log.ts';
import type { Registry } from '../registry/registry.ts';
import type { SkillFiles } from '../registry/skill-files.ts';
import { type AdoptionOptions, adoptFiles } from './adopt.ts';
import { type Publication, publishSkill, type Shelf } from './commands.ts';
import { openEditions } from './editions.ts';
import { isPresent } from './lineup.ts';
import { indexCatalog, type RolloutRecord } from './records.ts';
import type { Trainer } from './routers.ts';
import { filesOf, versionsOf } from './versions.ts';

export interface CatalogParts extends AdoptionOptions {
  desk: Desk;
  log: Logger;
}

export type Catalog = Awaited<ReturnType<typeof openCatalog>>;

export type Command<Input, Result> = (shelf: Shelf, actor: Actor, input: Input) => Promise<Change<Result>>;

const retryMilliseconds = 5_000;

/** `disk` is what this server's files hold. They are recorded first. */
export async function openCatalog(disk: Registry, trainer: Trainer, { desk, log, ...options }: CatalogParts) {
  await indexCatalog(desk);
  await adoptFiles(desk, disk, options);
  const { useFiles, ...editions } = await openEditions(desk, disk, trainer);
  const shelf = (): Shelf => ({ desk, registry: editions.stable().registry });

  /** If it fails, the skills that were being served still are, and it is tried again. */
  const refresh = (): Promise<void> =>
    editions.refresh().catch((err) => {
      log.error({ err }, 'Could not load the changed skills');
      setTimeout(refresh, retryMilliseconds).unref();
    });

  /** Settles once this server serves the result. The others follow through the change stream. */
  async function run<Input, Result>(
    actor: Actor,
    command: Command<Input, Result>,
    input: Input,
    audited: unknown = input,
  ) {
    const result = await perform(desk, actor, command.name, audited, () => command(shelf(), actor, input));
    await refresh();
    return result;
  }

  return {
    ...editions,
    refresh,
    shelf,
    run,
    publish: (actor: Actor, files: SkillFiles, how: Omit<Publication, 'files'>) =>
      run(actor, publishSkill, { ...how, files }, how),
    /** Of the stable version, unless another is named. */
    filesOf: (name: string, version?: string) => filesOf(desk, name, version),
    versionsOf: (name: string) => versionsOf(desk, name),
    heldBack: () =>
      editions
        .rollouts()
        .filter((rollout) => isPresent(rollout, editions.disk()))
        .flatMap(whyHeldBack),
    /** Takes in the files as they are now. */
    async reload(files: Registry): Promise<void> {
      await adoptFiles(desk, files, options);
      await useFiles(files);
    },
  };
}

/** For whoever starts a server, and wonders why it does not serve a skill's files. */
function whyHeldBack({ _id: name, disk, waiting, withdrawn }: RolloutRecord): string[] {
  const page = `/console/skills/${name}`;
  if (waiting) {
    const asks = waiting.widenings.map(({ en }) => en).join(' ');
    return [`${name} ${waiting.version} waits for an operator's approval at ${page}. ${asks}`];
  }
  const isWithdrawn = disk && withdrawn.includes(disk.version);
  return isWithdrawn ? [`${name} ${disk.version} was rolled back or rejected, so it is not in use. See ${page}.`] : [];
}
