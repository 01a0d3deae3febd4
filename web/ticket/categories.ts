import { categoryLabels, ticketKinds } from '../../server/protocol/tickets.ts';
import { useDeskSettings } from '../client/queries.ts';
import type { Option } from '../ui/fields.tsx';
import { useLocale } from '../words/locale.ts';

/** The built-in categories, those that teams take, and `none` for a general request. */
export function useCategoryOptions(): Option[] {
  const { words, term } = useLocale();
  const taken = useDeskSettings().data?.teams.flatMap((team) => team.categories) ?? [];
  const added = taken.filter((name) => !ticketKinds.some((kind) => kind === name));
  const categories = [...new Set([...Object.keys(categoryLabels), ...added])];
  return [
    ...categories.map((value) => ({ value, label: term(value) })),
    { value: 'none', label: words.ticket.general },
  ];
}
