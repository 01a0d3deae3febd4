import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import type { Setback, Trial } from '../../../server/protocol/delivery.ts';
import { post } from '../../client/api.ts';
import { refetch } from '../../client/queries.ts';
import { useToast } from '../../ui/toast.tsx';
import { useDeliveryWords } from './words.ts';

export const statusPath = '/api/delivery';

/** A call that changes what the page shows. */
export function useChange<Answer, Values = void>(
  call: (values: Values) => Promise<Answer>,
  onError?: (error: Error) => void,
) {
  const queries = useQueryClient();
  return useMutation({ mutationFn: call, onSuccess: () => refetch(queries, statusPath), onError });
}

export function useSetbackText() {
  const { setbacks } = useDeliveryWords();
  return ({ kind, detail }: Setback) => `${setbacks[kind]} · ${detail}`;
}

/** Sends a test message. `problem` stays on the page, because an operator may need to copy it. */
export function useTrial(path: string, goodNews: string) {
  const toast = useToast();
  const explain = useSetbackText();
  const trial = useMutation({
    mutationFn: () => post<Trial>(path),
    onSuccess: ({ setback }) => setback ?? toast(goodNews),
  });
  const setback = trial.data?.setback;
  return {
    button: { busy: trial.isPending, onClick: () => trial.mutate() },
    problem: setback ? explain(setback) : trial.error,
  };
}

interface SectionProps {
  title: string;
  lead: string;
  tools?: ReactNode;
  children: ReactNode;
}

export function Section({ title, lead, tools, children }: SectionProps) {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <div className="mb-3 flex flex-wrap items-end gap-x-4 gap-y-2">
        <div className="flex-1 basis-64">
          <h2 id={id} className="font-semibold">
            {title}
          </h2>
          <p className="text-muted text-sm">{lead}</p>
        </div>
        {tools}
      </div>
      <div className="card divide-y">{children}</div>
    </section>
  );
}
