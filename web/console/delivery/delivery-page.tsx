import type { DeliveryStatus } from '../../../server/protocol/delivery.ts';
import { useResource } from '../../client/queries.ts';
import { Page } from '../../ui/page.tsx';
import { Sections } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { MailSection } from './mail.tsx';
import { statusPath } from './parts.tsx';
import { UndeliveredSection } from './undelivered.tsx';
import { WebhooksSection } from './webhooks.tsx';
import { useDeliveryWords } from './words.ts';

const REFRESH_MS = 3_000;

export default function DeliveryPage() {
  const words = useDeliveryWords();
  const query = useResource<DeliveryStatus>(statusPath, undefined, { refetchInterval: REFRESH_MS });
  return (
    <Page title={words.title}>
      <Loaded query={query}>
        {(status) => (
          <Sections>
            <MailSection {...status} />
            <WebhooksSection {...status} />
            <UndeliveredSection {...status} />
          </Sections>
        )}
      </Loaded>
    </Page>
  );
}
