// Takes a message again with the versions that are in shadow. Nothing that this turn says or changes is ever stored.
import { setImmediate as afterReply } from 'node:timers/promises';
import type { Catalog } from '../catalog/catalog.ts';
import { recordShadow, sideOf } from '../catalog/shadows.ts';
import type { Intercept } from '../executor/workbench.ts';
import { Refusal } from '../platform/errors.ts';
import type { Hands } from './advance.ts';
import { type Incoming, takeDialogAnswer, takeMessage } from './converse.ts';
import { type DialogState, dialogOf } from './state.ts';
import { Turn } from './turn.ts';

/** A real turn that has been stored, and the state that it began from. */
export interface Taken {
  turn: Turn;
  hands: Hands;
  before: DialogState;
  message: Incoming;
}

/** Past this, messages go unshadowed, so that a busy desk is never slowed. */
const mostAtOnce = 4;

export function openShadows(catalog: Catalog) {
  const running = new Set<Promise<void>>();
  return {
    follow(taken: Taken): void {
      const edition = catalog.shadow();
      if (!edition || running.size >= mostAtOnce || !isComparable(taken)) return;
      const run = afterReply()
        .then(() => runShadow(edition, taken))
        .catch((err) => taken.hands.log.warn({ err, traceId: taken.turn.trace.id }, 'A shadow run failed'))
        .finally(() => running.delete(run));
      running.add(run);
    },
    idle: () => Promise.all(running),
  };
}

/** After a yes the real turn has changed what the shadow would read. And a shadow has no language model to ask. */
const isComparable = ({ turn, before }: Taken) =>
  !before.handoff && !dialogOf(before.tasks[0]) && turn.trace.route?.stage !== 'llm';

async function runShadow({ registry, router, skills }: NonNullable<ReturnType<Catalog['shadow']>>, real: Taken) {
  const tasks = real.before.tasks.map((task) => ({ ...task, version: registry.find(task.skill)?.version ?? '' }));
  const mind = { ...real.turn.mind, registry, router, model: undefined };
  const turn = new Turn(mind, real.turn.person, { ...real.before, tasks }, real.turn.now);

  const readsOnly: Intercept = ({ tool, name }, proceed) => {
    const isShadowed = skills.some((skill) => skill.name === turn.runs.at(-1)?.skill);
    // Another system is asked again only for a version that is on trial.
    if (tool.effect === 'read' && (isShadowed || real.hands.tools.has(name))) return proceed();
    return Promise.reject(new Refusal('unavailable', { en: 'A shadow run stops here.', zh: '影子运行到此为止。' }));
  };
  const log = real.hands.log.child({ shadow: true }, { level: 'silent' });
  const hands: Hands = { ...real.hands, log, intercept: readsOnly, checkpoint: async () => {} };

  await takeMessage(turn, real.message, hands);
  const unconfirmed = [...turn.trace.runs];
  const queued = turn.trace.route?.kind === 'plan' ? turn.trace.route.requests.map(({ skill }) => skill) : [];
  const dialog = dialogOf(turn.state.tasks[0]);
  // Asking a handler would take a ticket number, which is a write.
  const needsHandler = registry.find(turn.state.tasks[0]?.skill ?? '')?.approval;
  if (dialog && !needsHandler) await takeDialogAnswer(turn, { dialog, answer: 'confirm' }, hands);

  for (const { name, version } of skills) {
    const sides = { real: sideOf(name, real.turn.trace.runs), shadow: sideOf(name, unconfirmed) };
    // Chosen, but behind another request at which the shadow stopped.
    if (!sides.shadow && (!sides.real || queued.includes(name))) continue;
    const would = sideOf(name, turn.trace.runs);
    const cause = `${turn.person.id}:${real.message.id}`;
    await recordShadow(hands.desk, cause, { skill: name, version, traceId: real.turn.trace.id, ...sides, would });
  }
}
