import { ticketViews, type ViewCounts } from '../../server/protocol/tickets.ts';
import { everyMinute, useResource } from '../client/queries.ts';
import { Badge } from '../ui/badge.tsx';
import { Tab, Tabs } from '../ui/tabs.tsx';
import { useLocale } from '../words/locale.ts';
import { useTicketFilters } from './ticket-filters.ts';
import { useQueueWords } from './words.ts';

export const tabs = [undefined, ...ticketViews].map((view) => ({
  view,
  to: view ? `/tickets?view=${view}` : '/tickets',
}));

export function ViewTabs() {
  const { format } = useLocale();
  const names = useQueueWords();
  const shown = useTicketFilters().view;
  const counts = useResource<ViewCounts>('/api/tickets/counts', undefined, everyMinute).data;
  return (
    <Tabs label={names.views}>
      {tabs.map(({ view, to }) => {
        const count = view && counts?.[view];
        const alarm = (view === 'overdue' && 'danger') || (view === 'due_soon' && 'warn');
        return (
          <Tab key={to} to={to} current={view === shown}>
            {names.view[view ?? 'all']}{' '}
            {count && <Badge tone={(count.total > 0 && alarm) || 'neutral'}>{format.total(count)}</Badge>}
          </Tab>
        );
      })}
    </Tabs>
  );
}
