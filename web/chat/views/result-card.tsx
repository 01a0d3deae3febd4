import type { View } from '../../../server/protocol/chat.ts';
import { ArticlesCard, ServicesCard } from './knowledge.tsx';
import { ReportCard } from './report.tsx';
import { DeadlineCard, HistoryCard, NotificationsCard, TicketCard, TicketsCard } from './tickets.tsx';

export function ResultCard({ result }: { result: View }) {
  switch (result.view) {
    case 'text':
      return null;
    case 'ticket':
      return <TicketCard {...result.data} />;
    case 'tickets':
      return <TicketsCard {...result.data} />;
    case 'history':
      return <HistoryCard {...result.data} />;
    case 'deadline':
      return <DeadlineCard {...result.data} />;
    case 'notifications':
      return <NotificationsCard {...result.data} />;
    case 'report':
      return <ReportCard {...result.data} />;
    case 'articles':
      return <ArticlesCard {...result.data} />;
    case 'services':
      return <ServicesCard {...result.data} />;
  }
}
