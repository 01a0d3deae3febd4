import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { Rating } from '../../server/protocol/learning.ts';
import { get, post } from '../client/api.ts';
import { IconButton } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Problem } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';

const words = {
  en: { up: 'Good answer', down: 'Not what I needed', noted: 'Thanks. This helps the desk improve.' },
  zh: { up: '回答得好', down: '不是我需要的', noted: '谢谢反馈，这会帮助服务台改进。' },
};
const icons = { up: ThumbsUp, down: ThumbsDown };
const path = '/api/chat/ratings';

/** Rates the answer with this `seq`. A second press takes the rating back. */
export function Thumbs({ seq }: { seq: number }) {
  const said = words[useLocale().language];
  const client = useQueryClient();
  const { data: stored } = useQuery({
    queryKey: [path],
    queryFn: () => get<{ ratings: Rating[] }>(path),
    select: ({ ratings }) => ratings.find((rating) => rating.seq === seq)?.thumb,
    refetchOnMount: false,
  });
  const rate = useMutation({
    mutationFn: (thumb: Rating['thumb']) => post<Rating>(path, { seq, thumb }),
    onSuccess: () => client.invalidateQueries({ queryKey: [path] }),
    scope: { id: path },
  });
  const held = rate.isPending ? rate.variables : stored;

  return (
    <div className="-my-1.5 -ml-2 flex flex-wrap items-center">
      {(['up', 'down'] as const).map((thumb) => (
        <IconButton
          key={thumb}
          icon={icons[thumb]}
          label={said[thumb]}
          aria-pressed={held === thumb}
          className={classes(
            '[&_svg]:size-3.5',
            held === thumb ? '[&_svg]:fill-current' : 'opacity-60 hover:opacity-100',
          )}
          onClick={() => rate.mutate(held === thumb ? null : thumb)}
        />
      ))}
      {rate.isSuccess && held && <span className="ml-1 text-muted text-xs">{said.noted}</span>}
      <Problem error={rate.error} />
    </div>
  );
}
