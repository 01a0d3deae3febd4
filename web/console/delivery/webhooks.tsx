import { Pencil, Plus, Send, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { DeliveryStatus, Webhook } from '../../../server/protocol/delivery.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Nothing, Section } from '../../ui/section.tsx';
import { Problem } from '../../ui/states.tsx';
import { useTrial } from './parts.tsx';
import { AddDialog, EditDialog, RemoveDialog } from './webhook-dialogs.tsx';
import { useDeliveryWords } from './words.ts';

function Row({ webhook }: { webhook: Webhook }) {
  const words = useDeliveryWords().webhooks;
  const { id, name, format, host, topics } = webhook;
  const trial = useTrial(`/api/webhooks/${id}/test`, words.taken(name));
  const [dialog, setDialog] = useState<'edit' | 'remove' | null>(null);
  const close = () => setDialog(null);
  return (
    <li className="flex flex-wrap items-center gap-2 py-3 pr-2 pl-4">
      <div className="min-w-0 flex-1 basis-56">
        <p className="flex items-center gap-2">
          <span className="truncate font-medium">{name}</span>
          <Badge tone="neutral">{words.formats[format]}</Badge>
        </p>
        <p className="wrap-anywhere text-muted text-sm">
          {[host, ...topics.map((topic) => words.topics[topic])].join(' · ')}
        </p>
      </div>
      <div className="flex gap-1">
        <Button icon={Send} {...trial.button}>
          {words.test}
        </Button>
        <IconButton icon={Pencil} label={words.edit(name)} onClick={() => setDialog('edit')} />
        <IconButton icon={Trash2} label={words.remove(name)} onClick={() => setDialog('remove')} />
      </div>
      <Problem error={trial.problem} className="mr-2 w-full" />
      {dialog === 'edit' && <EditDialog webhook={webhook} onClose={close} />}
      {dialog === 'remove' && <RemoveDialog webhook={webhook} onClose={close} />}
    </li>
  );
}

export function WebhooksSection({ webhooks }: DeliveryStatus) {
  const words = useDeliveryWords().webhooks;
  const [adding, setAdding] = useState(false);
  const add = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {words.add}
    </Button>
  );
  return (
    <Section title={words.title} lead={words.lead} tools={add}>
      {webhooks.length === 0 ? (
        <Nothing>{words.none}</Nothing>
      ) : (
        <ul className="divide-y">
          {webhooks.map((webhook) => (
            <Row key={webhook.id} webhook={webhook} />
          ))}
        </ul>
      )}
      {adding && <AddDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
