import { useMutation } from '@tanstack/react-query';
import type { Setback, Trial } from '../../../server/protocol/delivery.ts';
import { post } from '../../client/api.ts';
import { useToast } from '../../ui/toast.tsx';
import { useDeliveryWords } from './words.ts';

export const statusPath = '/api/delivery';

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
