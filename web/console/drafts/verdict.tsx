import { Check, X } from 'lucide-react';
import { useState } from 'react';
import { type DraftDetail, reviewLimits, type Verdict } from '../../../server/protocol/review.ts';
import { type Stage, stages } from '../../../server/protocol/skills.ts';
import { post } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { Button } from '../../ui/button.tsx';
import { Group, Labelled, Segments, TextArea } from '../../ui/fields.tsx';
import { Modal, ModalForm } from '../../ui/modal.tsx';
import { Sentences, skillsPath } from '../skills/parts.tsx';
import { useSkillWords } from '../skills/words.ts';
import type { Editing } from './editing.ts';
import { draftsPath, pathOf } from './parts.tsx';
import { useDraftWords } from './words.ts';

interface DialogProps {
  editing: Editing;
  claims?: string[];
  onClose: () => void;
}

function useVerdict({ draft, discard }: Editing, verdictOf: (reason: string) => Promise<Verdict>) {
  const send = async (reason: string) => post<DraftDetail>(pathOf(draft), await verdictOf(reason));
  return useChange([draftsPath, skillsPath], send, { onDone: discard });
}

function ApproveDialog({ editing, claims, onClose }: DialogProps) {
  const words = useDraftWords().approve;
  const { stage: stageName } = useSkillWords();
  const { draft, inspection, isDirty } = editing;
  const { permissions = [], displaces } = inspection.data ?? {};
  const [rollout, setRollout] = useState<Stage>(draft.kind === 'skill' ? 100 : 'shadow');
  // The draft may be fetched again behind this dialog, and nobody would have read that.
  const [read, setRead] = useState(draft.revision);
  const approval = useVerdict(editing, async () => {
    const revision = isDirty ? await editing.save() : read;
    setRead(revision);
    return { verdict: 'approve', revision, rollout, claims };
  });
  return (
    <Modal title={words.title} description={words.kinds[draft.kind]} onClose={onClose}>
      <ModalForm
        submit={isDirty ? words.saveAndSubmit : words.submit}
        saving={approval}
        onSubmit={() => approval.mutate('')}
      >
        {permissions.length > 0 && (
          <div className="rounded-lg bg-wash">
            <Sentences sentences={permissions} />
          </div>
        )}
        {draft.kind !== 'article' && (
          <Group label={words.rollout} className="grid justify-items-start gap-2">
            <Segments
              label={words.rollout}
              options={stages.map((stage) => ({ value: String(stage), label: stageName(stage) }))}
              value={String(rollout)}
              onChange={(value) => setRollout(stages.find((stage) => String(stage) === value) ?? rollout)}
            />
            <p className="text-muted text-sm">{words.stage(rollout)}</p>
          </Group>
        )}
        {displaces && (
          <p className="rounded-lg bg-warn-soft px-3 py-2 text-sm text-warn-ink">{words.displaces(displaces)}</p>
        )}
        {approval.isPending && draft.kind !== 'article' && (
          <p role="status" className="text-muted text-sm">
            {words.working}
          </p>
        )}
      </ModalForm>
    </Modal>
  );
}

function RejectDialog({ editing, onClose }: DialogProps) {
  const words = useDraftWords().reject;
  const [revision] = useState(editing.draft.revision);
  const rejection = useVerdict(editing, async (reason) => ({ verdict: 'reject', revision, reason }));
  return (
    <Modal title={words.title} description={words.lead} onClose={onClose}>
      <ModalForm
        submit={words.submit}
        look="danger"
        saving={rejection}
        onSubmit={(field) => rejection.mutate(field('reason'))}
      >
        <Labelled label={words.reason}>
          {(control) => (
            <TextArea
              {...control}
              name="reason"
              maxLength={reviewLimits.reason}
              className="control max-h-48 min-h-16"
            />
          )}
        </Labelled>
      </ModalForm>
    </Modal>
  );
}

export function VerdictBar({ editing, claims }: Omit<DialogProps, 'onClose'>) {
  const words = useDraftWords();
  const [asking, setAsking] = useState<Verdict['verdict']>();
  const { hasErrors, isBehind, isLinted } = editing;
  const dialog = { editing, claims, onClose: () => setAsking(undefined) };
  return (
    <div className="sticky bottom-0 mt-auto flex items-center justify-end gap-2 border-t bg-surface px-4 py-3 md:px-6">
      {(hasErrors || isBehind) && <p className="min-w-0 flex-1 text-muted text-sm">{words.approve.blocked}</p>}
      <Button icon={X} onClick={() => setAsking('reject')}>
        {words.reject.submit}
      </Button>
      <Button
        icon={Check}
        look="primary"
        disabled={hasErrors || isBehind || !isLinted}
        onClick={() => setAsking('approve')}
      >
        {words.approve.open}
      </Button>
      {asking === 'approve' && <ApproveDialog {...dialog} />}
      {asking === 'reject' && <RejectDialog {...dialog} />}
    </div>
  );
}
