import { Send } from 'lucide-react';
import type { DeliveryStatus } from '../../../server/protocol/delivery.ts';
import { patch } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { usePerson } from '../../client/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { Problem } from '../../ui/states.tsx';
import { useToast } from '../../ui/toast.tsx';
import { statusPath, useTrial } from './parts.tsx';
import { useDeliveryWords } from './words.ts';

export function MailSection({ mail, weeklyReport }: DeliveryStatus) {
  const words = useDeliveryWords().mail;
  const trial = useTrial(`${statusPath}/test`, words.taken(usePerson().email));
  const weekly = useChange([statusPath], (on: boolean) => patch(statusPath, { weeklyReport: on }), {
    onError: useToast(),
  });
  return (
    <Section title={words.title} lead={words.lead}>
      <div className="flex flex-wrap items-center gap-3 px-4 py-3">
        <Badge tone={mail ? 'good' : 'neutral'}>{mail ? words.on : words.off}</Badge>
        <p className="wrap-anywhere flex-1 basis-48">
          {mail?.from ?? words.howToStart}
          {mail && <span className="block text-muted text-sm">{words.through(mail.server)}</span>}
        </p>
        {mail && (
          <Button icon={Send} {...trial.button}>
            {words.test}
          </Button>
        )}
        <Problem error={trial.problem} className="w-full" />
      </div>
      {mail && (
        <div className="px-4 py-3">
          <Checkbox
            label={words.weekly}
            checked={weekly.isPending ? weekly.variables : weeklyReport}
            onChange={({ target }) => weekly.mutate(target.checked)}
          />
        </div>
      )}
    </Section>
  );
}
