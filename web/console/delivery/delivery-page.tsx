import { useQuery } from '@tanstack/react-query';
import type { DeliveryStatus } from '../../../server/protocol/delivery.ts';
import { get } from '../../client/api.ts';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { MailSection } from './mail.tsx';
import { statusPath } from './parts.tsx';
import { UndeliveredSection } from './undelivered.tsx';
import { WebhooksSection } from './webhooks.tsx';
import { useDeliveryWords } from './words.ts';

const REFRESH_MS = 3_000;

export default function DeliveryPage() {
  const words = useDeliveryWords();
  const query = useQuery({
    queryKey: [statusPath],
    queryFn: () => get<DeliveryStatus>(statusPath),
    refetchInterval: REFRESH_MS,
  });
  return (
    <Page title={words.title}>
      <Loaded query={query}>
        {(status) => (
          <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-8 px-4 py-6 md:px-6">
            <MailSection {...status} />
            <WebhooksSection {...status} />
            <UndeliveredSection {...status} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
