// The door to reviewing. Everything here is for operators.
import { tarballOf } from '../../authoring/packs/tarball.ts';
import { audited } from '../../desk/audit.ts';
import type { Actor, Change } from '../../desk/change.ts';
import { perform } from '../../desk/commit.ts';
import { requireOperator } from '../../desk/policy.ts';
import type { DraftStatus } from '../../protocol/learning.ts';
import type { DraftFiles, Verdict } from '../../protocol/review.ts';
import { type NightContext, runNight } from '../night.ts';
import { openCandidates } from './candidates.ts';
import { decideOnDraft, editDraft } from './commands.ts';
import { collectLearned, filesOfExport } from './export.ts';
import { inspectDraft, type ReviewContext } from './inspect.ts';
import { labelMessage, listArchive, listCases, removeCase } from './labels.ts';
import { detailOf, listDrafts, showDraft } from './present.ts';
import { type ReviewRecord, readDraft } from './store.ts';
import { chatWithDraft, evaluateDraft, type TrialContext } from './trial.ts';

export type Review = ReturnType<typeof openReview>;

export function openReview(services: ReviewContext & NightContext) {
  const { desk, catalog, understanding, log } = services;
  const context: TrialContext = { desk, catalog, understanding, log, candidates: openCandidates(services) };

  type Command<Input, Result> = (context: TrialContext, actor: Actor, input: Input) => Promise<Change<Result>>;
  /** A refusal is audited with `audit`. */
  const run = <Input, Result>(
    actor: Actor,
    command: Command<Input, Result>,
    input: Input,
    audit: { action?: string; values?: object } = {},
  ) => perform(desk, actor, audit.action ?? command.name, audit.values ?? input, () => command(context, actor, input));

  /** For what changes no record of its own. */
  const note = (actor: Actor, action: string) =>
    perform(desk, actor, action, {}, async () => {
      requireOperator(actor.person);
      return audited(desk, actor, { action, values: {} }, undefined);
    });

  const trying =
    <Input, Result>(attempt: (context: TrialContext, actor: Actor, draft: ReviewRecord, input: Input) => Result) =>
    async (actor: Actor, id: string, input: Input) => {
      requireOperator(actor.person);
      return attempt(context, actor, await readDraft(desk, id), input);
    };

  return {
    runNight: (actor: Actor) => note(actor, 'runNight').then(() => runNight(services)),
    list: (actor: Actor, status?: DraftStatus) => listDrafts(desk, actor, status),
    show: (actor: Actor, id: string) => showDraft(desk, actor, id),
    inspect: trying((_, __, draft, { files }: { files?: DraftFiles }) => inspectDraft(context, draft, files)),
    evaluate: trying(evaluateDraft),
    chat: trying(chatWithDraft),
    edit: (actor: Actor, id: string, edit: { revision: string; files: DraftFiles }) =>
      run(actor, editDraft, { ...edit, id }, { values: { draft: id } }).then(detailOf),
    /** Settles once this server serves what was approved. */
    async decide(actor: Actor, id: string, verdict: Verdict) {
      const audit = { action: `${verdict.verdict}Draft`, values: { draft: id, rollout: verdict.rollout } };
      const draft = await run(actor, decideOnDraft, { ...verdict, id }, audit);
      await catalog.refresh();
      return detailOf(draft);
    },
    archive: (actor: Actor, query: Parameters<typeof listArchive>[2]) => listArchive(context, actor, query),
    cases: (actor: Actor, query: { skip?: number }) => listCases(desk, actor, query),
    label: (actor: Actor, label: { turn: string; skills: string[] }) => run(actor, labelMessage, label),
    removeCase: (actor: Actor, id: string) => run(actor, removeCase, { id }),
    async tarball(actor: Actor): Promise<Buffer> {
      await note(actor, 'exportLearned');
      const files = filesOfExport(await collectLearned(desk, catalog.disk()));
      return tarballOf('learned', new Map([...files].map(([path, text]) => [path, Buffer.from(text)])));
    },
  };
}
