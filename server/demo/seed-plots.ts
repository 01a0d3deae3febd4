// Which story happens to whom, when, and how far it has got.
import type { Person } from '../protocol/people.ts';
import { type Story, stories } from './stories.ts';

/** Where a ticket's story stops. */
export type Stage = 'raised' | 'started' | 'asked' | 'updated' | 'escalated' | 'solved' | 'reopened' | 'cancelled';

export interface Plot {
  story: Story;
  requester: Person;
  stage: Stage;
  /** Working hours before now. */
  age: number;
}

/** A number from 0 up to 1. */
export type Random = () => number;

/** Park and Miller's generator: the same company on every machine. */
export function seededRandom(seed: number): Random {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

export function pick<Item>(random: Random, items: Item[]): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error('The sample company has nothing to pick from.');
  return item;
}

const isCalm = ({ priority }: Story) => priority === 'low' || priority === 'normal';
const isFault = ({ kind }: Story) => kind === 'incident';

type Part = { stage: Stage; age: number; fits: (story: Story) => boolean };

/** What each employee who is offered for sign-in finds under "my tickets". */
const showcase: Part[] = [
  { stage: 'updated', age: 7, fits: (story) => story.category === 'hardware' && isCalm(story) && !!story.update },
  { stage: 'asked', age: 12, fits: (story) => story.category === 'software' && isCalm(story) && !!story.question },
  { stage: 'raised', age: 3, fits: ({ kind }) => kind === 'access' },
  { stage: 'solved', age: 40, fits: (story) => story.category === 'network' && story.priority !== 'low' },
  { stage: 'solved', age: 150, fits: ({ kind }) => kind === 'asset' },
  { stage: 'solved', age: 380, fits: ({ kind }) => kind === 'recovery' },
];

/** Everyone else's tickets: how many of each, and the least and greatest age. */
const crowd: (Omit<Part, 'age'> & { count: number; ages: [number, number] })[] = [
  { count: 146, stage: 'solved', ages: [12, 560], fits: () => true },
  { count: 7, stage: 'cancelled', ages: [12, 560], fits: isCalm },
  { count: 6, stage: 'solved', ages: [3, 12], fits: (story) => !isCalm(story) },
  { count: 7, stage: 'raised', ages: [0.2, 8], fits: (story) => isFault(story) && isCalm(story) },
  { count: 2, stage: 'raised', ages: [1, 6], fits: ({ kind }) => kind === 'access' },
  { count: 1, stage: 'raised', ages: [0.2, 0.8], fits: ({ kind }) => kind === 'recovery' },
  { count: 5, stage: 'started', ages: [4, 14], fits: isCalm },
  { count: 4, stage: 'asked', ages: [8, 30], fits: (story) => !!story.question },
  { count: 4, stage: 'updated', ages: [8, 16], fits: (story) => isCalm(story) && !!story.update },
  { count: 3, stage: 'updated', ages: [24, 32], fits: ({ priority }) => priority === 'normal' },
  { count: 1, stage: 'escalated', ages: [2, 3], fits: (story) => isFault(story) && story.priority === 'high' },
  { count: 2, stage: 'reopened', ages: [14, 18], fits: (story) => isFault(story) && story.priority === 'normal' },
];

/** Oldest first. `featured` are the employees who are offered for sign-in. */
export function castPlots(random: Random, featured: Person[], others: Person[]): Plot[] {
  const told = new Map<Story, number>();

  /** The least told of the stories that fit, so that a list seldom shows one title twice. */
  function cast(requester: Person, { stage, age, fits }: Part): Plot {
    const inLanguage = stories.filter(({ language }) => language === requester.language);
    const fitting = inLanguage.some(fits) ? inLanguage.filter(fits) : inLanguage;
    const fewest = Math.min(...fitting.map((story) => told.get(story) ?? 0));
    const story = pick(
      random,
      fitting.filter((each) => (told.get(each) ?? 0) === fewest),
    );
    told.set(story, fewest + 1);
    return { story, requester, stage, age };
  }

  const shown = featured.flatMap((person, index) =>
    showcase.map((part) => cast(person, { ...part, age: part.age + index * 0.7 })),
  );
  const rest = crowd
    .toReversed()
    .flatMap(({ count, ages: [least, most], ...part }) =>
      Array.from({ length: count }, () =>
        cast(pick(random, others), { ...part, age: least + random() * (most - least) }),
      ),
    );
  return [...shown, ...rest].sort((a, b) => b.age - a.age);
}
