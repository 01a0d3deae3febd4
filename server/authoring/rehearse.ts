// Running skills where they can harm nothing: the sample company, on a database that is then deleted.
import { people } from '../demo/company.ts';
import { seedDemo } from '../demo/seed.ts';
import { routerSource, type Understanding } from '../dialog/understanding.ts';
import { completedBy, transcriptOf } from '../evaluation/chat.ts';
import type { GivenTickets } from '../evaluation/given-tickets.ts';
import { openScratchDesk, type ScratchDesk, type Setting } from '../evaluation/scratch-desk.ts';
import { findTicketKeys } from '../language/ticket-keys.ts';
import { openScratchDatabase } from '../platform/database.ts';
import { SetupError } from '../platform/errors.ts';
import { cacheDir } from '../platform/paths.ts';
import { roles } from '../protocol/basics.ts';
import type { Slots } from '../protocol/chat.ts';
import type { Registry } from '../registry/registry.ts';
import type { Skill } from '../registry/skill.ts';
import { createRouter } from '../router/router.ts';
import type { Router } from '../router/types.ts';

export async function onScratchDesk<Result>(registry: Registry, work: (desk: ScratchDesk) => Promise<Result>) {
  const database = await openScratchDatabase();
  try {
    return await work(await openScratchDesk(database.connection, withoutModels(registry), { people, seed: seedDemo }));
  } finally {
    await database.close();
  }
}

/** The router is trained only when a message needs it, which a run from an input never does. */
export function withoutModels(registry: Registry): Understanding {
  let training: Promise<Router> | undefined;
  const close = async () => {};
  const route: Router['route'] = async (message) => {
    training ??= createRouter(routerSource(registry), { cacheDir });
    return (await training).route(message);
  };
  return { registry, router: { trained: Promise.resolve(), route, close }, warnings: [], close };
}

export interface Attempt extends Pick<Setting, 'given' | 'replies'> {
  input: Slots;
  /** A role, or the name of someone in the sample company. */
  as?: string;
}

/** Starts a skill with its slots given, and confirms if it asks. A file slot takes names, and a file is made for each. */
export function trySkill(
  desk: ScratchDesk,
  skill: Skill,
  { input, as = skill.roles[0], replies, ...attempt }: Attempt,
) {
  const names = skill.slots.map(({ name }) => name);
  const stranger = Object.keys(input).find((name) => !names.includes(name));
  if (stranger)
    throw new SetupError(`${skill.name} has no input "${stranger}". It takes: ${names.join(', ') || 'none'}.`);

  for (const { name, type, vocabulary } of skill.slots) {
    const choices = Object.keys(vocabulary?.values ?? {});
    if (type === 'enum' && name in input && !choices.includes(String(input[name])))
      throw new SetupError(`The input ${name} must be one of: ${choices.join(', ')}.`);
  }

  const role = roles.find((each) => each === as);
  const person = role ? desk.cast.someone(role) : desk.cast.named(as ?? '');
  const fileSlot = skill.slots.find(({ type }) => type === 'file')?.name ?? '';
  const { [fileSlot]: files = [], ...slots } = input;

  return desk.converse({ person, replies, given: attempt.given ?? ticketsIn(skill, input) }, async (chat) => {
    const button = { label: skill.title[person.language], skill: skill.name, slots };
    const events = await chat.choose(button, [files].flat().map(String));
    const asked = events.at(-1);
    if (asked?.type === 'confirmation')
      events.push(...(await chat.answer({ dialog: asked.dialog, answer: 'confirm' })));
    const said = events.filter(({ type }) => type !== 'user_message');
    const completed = said.some((event) => completedBy(event) === skill.name);
    const transcript = [...transcriptOf(said), ...chat.takeErrors()];
    return { skill: skill.name, completed, path: chat.path, transcript, events: said };
  });
}

function ticketsIn({ slots }: Skill, input: Slots): GivenTickets {
  const tickets = slots.filter(({ type }) => type === 'ticket');
  return Object.fromEntries(
    tickets.flatMap(({ name, among }) =>
      findTicketKeys(`ticket ${input[name]}`).map(({ key }) => [
        key,
        { title: 'Sample fault', status: among === 'solved' ? 'solved' : 'in_progress' },
      ]),
    ),
  );
}
