import type { ReactNode } from 'react';
import { Route, Routes, useSearchParams } from 'react-router';
import { Segments } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { columnClass } from '../../ui/section.tsx';
import { ArchiveList } from './archive.tsx';
import { CaseList } from './cases.tsx';
import { DraftPage } from './draft-page.tsx';
import { DecidedDrafts, OpenDrafts } from './lists.tsx';
import { useDraftWords } from './words.ts';

const views = ['open', 'decided', 'archive', 'cases'] as const;

const contents: Record<(typeof views)[number], ReactNode> = {
  open: <OpenDrafts />,
  decided: <DecidedDrafts />,
  archive: <ArchiveList />,
  cases: <CaseList />,
};

function Overview() {
  const words = useDraftWords();
  const [search, setSearch] = useSearchParams();
  const view = views.find((each) => each === search.get('view')) ?? 'open';
  const options = views.map((value) => ({ value, label: words.views[value] }));
  return (
    <Page title={words.title}>
      <div className={`${columnClass} gap-6`}>
        <div>
          <Segments label={words.show} options={options} value={view} onChange={(view) => setSearch({ view })} />
        </div>
        {contents[view]}
      </div>
    </Page>
  );
}

export default function DraftsPage() {
  return (
    <Routes>
      <Route index element={<Overview />} />
      <Route path=":id" element={<DraftPage />} />
    </Routes>
  );
}
