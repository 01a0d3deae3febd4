import { ShieldCheck } from 'lucide-react';
import { useApprovals } from '../client/queries.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { ApprovalCards } from './approval-cards.tsx';
import { useApprovalWords } from './words.ts';

export default function ApprovalsPage() {
  const { words } = useLocale();
  const names = useApprovalWords();
  return (
    <Page title={words.nav.approvals}>
      <Loaded query={useApprovals()}>
        {({ approvals }) => (
          <>
            {approvals.length === 0 && <Empty icon={ShieldCheck} title={names.none} hint={names.noneHint} />}
            <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-4 p-4 empty:hidden md:p-8">
              <ApprovalCards approvals={approvals} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
