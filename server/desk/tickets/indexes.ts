import { type Index, only } from '../define-model.ts';

export const newestFirst = { createdAt: -1, _id: -1 } as const;

/** What a list can be filtered by. */
export const traits = ['status', 'priority', 'site', 'team', 'category', 'assignee.id'] as const;

/** Each of these leads an index that gives its tickets newest first. */
export const leadingFields = [...traits, 'readerIds', 'allTerms'] as const;
export const indexLedBy = (field: string) => ({ [field]: 1 as const, ...newestFirst });

/** Finds any combination of traits, however rare, though in no useful order. */
export const traitIndex = { ...Object.fromEntries(traits.map((trait) => [trait, 1 as const])), ...newestFirst };
export const solvedIndex = { solvedAt: -1, createdAt: -1 } as const;

export const ticketIndexes: Index[] = [
  [newestFirst],
  ...leadingFields.map((field): Index => [indexLedBy(field)]),
  [traitIndex],
  [solvedIndex],
  [{ formerKeys: 1 }],
  [{ mergedInto: 1 }, only({ mergedInto: { $gt: 0 } })],
];
