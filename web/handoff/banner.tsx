import { Headset } from 'lucide-react';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { useToast } from '../ui/toast.tsx';
import { useHandoffCall, useOwnHandoff } from './queries.ts';
import { useHandoffWords } from './words.ts';

/** Above the chat's composer: whom the person is waiting for or talking with. */
export function HandoffBanner({ onLeft }: { onLeft: () => void }) {
  const { banner } = useHandoffWords();
  const toast = useToast();
  const handoff = useOwnHandoff().data?.handoff;
  const leave = useHandoffCall('/api/chat/handoff/leave');
  if (!handoff) return null;
  const { handler } = handoff;
  return (
    <div className="mb-2 flex animate-rise items-center gap-2.5 rounded-xl bg-wash py-1 pr-1 pl-3.5 text-sm">
      {handler ? <Avatar name={handler.name} size="small" /> : <Headset className="text-accent-ink" />}
      <p className="min-w-0 flex-1">{handler ? banner.talking(handler.name) : banner.waiting}</p>
      <Button
        look="quiet"
        className="shrink-0"
        busy={leave.isPending}
        onClick={() => leave.mutate({}, { onSuccess: onLeft, onError: toast })}
      >
        {handler ? banner.end : banner.leaveQueue}
      </Button>
    </div>
  );
}
