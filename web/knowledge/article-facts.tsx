import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { Feedback } from '../../server/protocol/knowledge.ts';
import { useWords } from './words.ts';

export const articlePath = (slug: string) => `/articles/${encodeURIComponent(slug)}`;

export function FeedbackCount({ feedback }: { feedback?: Feedback }) {
  const names = useWords().articles;
  if (!feedback || feedback.helped + feedback.didNotHelp === 0) return null;
  const label = names.feedback(feedback);
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className="flex shrink-0 items-center gap-1 text-muted text-xs tabular-nums"
    >
      <ThumbsUp className="size-3.5" /> {feedback.helped}
      <ThumbsDown className="ml-1.5 size-3.5" /> {feedback.didNotHelp}
    </span>
  );
}
