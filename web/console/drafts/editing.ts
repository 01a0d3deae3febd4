// An operator's work on one draft: what they have typed, what lint says of it, and saving it.
import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { DraftDetail, DraftFiles, Inspection } from '../../../server/protocol/review.ts';
import { patch, post } from '../../client/api.ts';
import { refetch } from '../../client/queries.ts';
import { usePerson } from '../../client/session.ts';
import { useUnsent } from '../../client/storage.ts';
import { useSettled } from '../../ui/settled.ts';
import { draftsPath, pathOf } from './parts.tsx';

/** Only the files that were changed, and the revision that the first change began from. */
interface Unsaved {
  revision?: string;
  edits?: DraftFiles;
}

const nothingUnsaved: Unsaved = {};

export type Editing = ReturnType<typeof useEditing>;

export function useEditing({ draft, files: stored }: DraftDetail) {
  const queries = useQueryClient();
  const [unsaved, setUnsaved] = useUnsent(localStorage, `${usePerson().id}.draft.${draft.id}`, nothingUnsaved);
  const differing = (edits: DraftFiles = {}) =>
    Object.fromEntries(Object.entries(edits).filter(([name, text]) => text !== stored[name]));
  const edits = differing(unsaved.edits);
  const isDirty = Object.keys(edits).length > 0;
  const base = (isDirty && unsaved.revision) || draft.revision;

  /** Names the text on the screen, so that an answer about other text is known to be stale. */
  const textKey = JSON.stringify({ revision: draft.revision, files: edits });
  const settledKey = useSettled(textKey);
  const inspection = useQuery({
    queryKey: [`${pathOf(draft)}/lint`, settledKey],
    queryFn: () => post<Inspection>(`${pathOf(draft)}/lint`, JSON.parse(settledKey)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  const discard = () => setUnsaved(nothingUnsaved);
  const saving = useMutation({
    mutationFn: (revision: string) => patch<DraftDetail>(pathOf(draft), { revision, files: edits }),
    onSuccess(saved) {
      queries.setQueryData([draftsPath, draft.id], saved);
      discard();
    },
    onError: () => refetch(queries, draftsPath),
  });

  return {
    draft,
    files: { ...stored, ...edits },
    edits,
    textKey,
    isDirty,
    /** Someone else changed the draft while there were unsaved edits. */
    isBehind: base !== draft.revision,
    inspection,
    isLinted: textKey === settledKey && inspection.isSuccess && !inspection.isPlaceholderData,
    hasErrors: inspection.data?.findings.some(({ severity }) => severity === 'error') ?? false,
    saving,
    change: (name: string, text: string) => setUnsaved({ revision: base, edits: { ...edits, [name]: text } }),
    discard,
    /** Gives the revision that holds what is on the screen. */
    save: async () => (isDirty ? (await saving.mutateAsync(base)).draft.revision : base),
  };
}
