import { Download } from 'lucide-react';
import type { DeskReport } from '../../server/protocol/reports.ts';
import { useResource } from '../client/queries.ts';
import { buttonClass } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Breakdown } from './breakdown.tsx';
import { ConversationsCard, FigureCard } from './cards.tsx';
import { Filters, useReportFilters } from './filters.tsx';
import { useShow } from './show.ts';
import { useReportWords } from './words.ts';

function Report({ report }: { report: DeskReport }) {
  const { notes, ...words } = useReportWords();
  const show = useShow();
  return (
    <div className="@container mx-auto w-full max-w-7xl px-4 py-4 md:px-6">
      <p className="mb-3 flex flex-wrap items-center gap-x-2 text-muted text-sm">
        <b className="font-semibold text-base text-ink">{show.days(report.period, 'numeric')}</b>
        {words.beside(show.days(report.periodBefore, 'numeric'))}
        <span className="ml-auto flex items-center gap-1.5 text-xs">
          <span className="w-5 border-muted border-t border-dashed" />
          {words.before}
        </span>
      </p>
      <div className="grid @4xl:grid-cols-3 @xl:grid-cols-2 gap-3">
        <FigureCard report={report} name="raised" beside="solved" />
        <FigureCard report={report} name="backlog" note={notes.backlog} />
        <FigureCard report={report} name="minutesToRespond" note={notes.median} />
        <FigureCard report={report} name="minutesToSolve" note={notes.median} />
        <FigureCard report={report} name="rating" note={notes.ratings(report.now.ratings)} />
        <FigureCard report={report} name="responseMetPercent" note={notes.responseMet} />
        <FigureCard report={report} name="slaMetPercent" note={notes.slaMet} />
        <ConversationsCard {...report.conversations} />
        <Breakdown report={report} />
      </div>
    </div>
  );
}

export default function ReportsPage() {
  const words = useReportWords();
  const { query } = useReportFilters();
  const report = useResource<DeskReport>('/api/reports', query);
  return (
    <Page
      title={words.title}
      tools={
        report.data && (
          <a download href={`/api/reports.csv?${new URLSearchParams(query)}`} className={buttonClass()}>
            <Download />
            {words.download}
          </a>
        )
      }
    >
      <Filters report={report.data} />
      <Loaded query={report}>{(data) => <Report report={data} />}</Loaded>
    </Page>
  );
}
