import { useMutation, useQueryClient } from '@tanstack/react-query';
import { refetch } from './queries.ts';

interface Afterwards {
  onDone?: () => void;
  onError?: (error: Error) => void;
}

/** A call that changes what these paths give. A refusal may mean that the page is behind, so they are read either way. */
export function useChange<Answer, Values = void>(
  paths: string[],
  call: (values: Values) => Promise<Answer>,
  { onDone, onError }: Afterwards = {},
) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: call,
    onSuccess: () => refetch(queries, ...paths).then(onDone),
    onError(error) {
      onError?.(error);
      void refetch(queries, ...paths);
    },
  });
}
