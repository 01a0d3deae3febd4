import { X } from 'lucide-react';
import { DateTime } from 'luxon';
import { useState } from 'react';
import { Link } from 'react-router';
import {
  type Cluster,
  type NewOutage,
  type Outage,
  type OutageKind,
  type OutageTickets,
  type OutageUpdate,
  outageKinds,
  type ServiceStatus,
} from '../../server/protocol/outages.ts';
import { post } from '../client/api.ts';
import { useSession } from '../client/session.ts';
import { IconButton } from '../ui/button.tsx';
import { Input, Labelled, Segments } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { useToast } from '../ui/toast.tsx';
import { BilingualFields, inBoth } from './bilingual.tsx';
import { useBoardChange } from './board.ts';
import { useWords } from './words.ts';

interface Closable {
  onClose: () => void;
}

/** Times are typed in the zone that the page shows them in, which may not be the browser's. */
function TimeField({ name, label, value }: { name: string; label: string; value?: string }) {
  const { timeZone: zone } = useSession();
  const local = value && DateTime.fromISO(value, { zone }).toFormat("yyyy-MM-dd'T'HH:mm");
  return (
    <Labelled label={`${label} (${zone})`}>
      {(control) => <Input {...control} type="datetime-local" name={name} defaultValue={local} />}
    </Labelled>
  );
}

const instantOf = (local: string, zone: string) => DateTime.fromISO(local, { zone }).toUTC().toISO() ?? undefined;

export function PostDialog({
  services,
  cluster,
  onClose,
}: Closable & { services: ServiceStatus[]; cluster?: Cluster }) {
  const words = useWords();
  const names = words.outages;
  const { timeZone } = useSession();
  const toast = useToast();
  const [kind, setKind] = useState<OutageKind>('down');
  const [chosen, setChosen] = useState(cluster?.services ?? []);
  const posting = useBoardChange((outage: NewOutage) => post('/api/outages', outage));
  const kinds = outageKinds.filter((each) => !cluster || each !== 'maintenance');
  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);

  function submit(field: (name: string) => string) {
    const outage = {
      kind,
      services: chosen,
      title: inBoth(field, 'title'),
      text: inBoth(field, 'text'),
      startsAt: instantOf(field('startsAt'), timeZone),
      endsAt: instantOf(field('endsAt'), timeZone),
      tickets: cluster?.tickets.map(({ key }) => key),
    };
    posting.mutate(outage, {
      onSuccess() {
        toast(names.posted);
        onClose();
      },
    });
  }

  return (
    <Modal title={names.postTitle} description={names.postHint} onClose={onClose}>
      <ModalForm submit={names.post} saving={posting} onSubmit={submit}>
        <div>
          <Segments
            label={names.kind}
            options={kinds.map((value) => ({ value, label: names.kinds[value] }))}
            value={kind}
            onChange={setKind}
          />
        </div>
        <fieldset className="min-w-0">
          <legend className="mb-1.5 font-medium text-sm">{words.services.title}</legend>
          <div className="grid grid-cols-2 gap-x-3 gap-y-1.5 sm:grid-cols-3">
            {services.map(({ id, name }) => (
              <label key={id} className="wrap-anywhere flex items-center gap-2 text-sm">
                <input
                  type="checkbox"
                  className="size-4 shrink-0 accent-accent"
                  checked={chosen.includes(id)}
                  onChange={() => toggle(id)}
                />
                {name}
              </label>
            ))}
          </div>
        </fieldset>
        {kind === 'maintenance' && (
          <>
            <TimeField name="startsAt" label={names.starts} />
            <TimeField name="endsAt" label={names.ends} />
          </>
        )}
        <BilingualFields
          fields={[
            { name: 'title', label: names.headline },
            { name: 'text', label: names.message, long: true },
          ]}
        />
        {cluster && <p className="text-muted text-sm">{names.willLink(cluster.tickets.length)}</p>}
      </ModalForm>
    </Modal>
  );
}

export function UpdateDialog({ outage, resolved, onClose }: Closable & { outage: Outage; resolved: boolean }) {
  const names = useWords().outages;
  const { timeZone } = useSession();
  const toast = useToast();
  const [kind, setKind] = useState<OutageUpdate['kind']>();
  const sending = useBoardChange((update: OutageUpdate) => post(`/api/outages/${outage.id}/updates`, update));
  const act = !resolved ? names.send : outage.endsAt ? names.end : names.resolve;
  const kinds = (['down', 'degraded'] as const).map((value) => ({ value, label: names.kinds[value] }));

  function submit(field: (name: string) => string) {
    const update = { text: inBoth(field, 'text'), resolved, kind, endsAt: instantOf(field('endsAt'), timeZone) };
    sending.mutate(update, {
      onSuccess() {
        toast(names.sent);
        onClose();
      },
    });
  }

  return (
    <Modal title={act} description={outage.title} onClose={onClose}>
      <ModalForm submit={act} saving={sending} onSubmit={submit}>
        <BilingualFields fields={[{ name: 'text', label: names.message, long: true }]} />
        {!resolved && outage.endsAt && <TimeField name="endsAt" label={names.ends} value={outage.endsAt} />}
        {!resolved && !outage.endsAt && (
          <div>
            <Segments label={names.kind} options={kinds} value={kind ?? outage.kind} onChange={setKind} />
          </div>
        )}
        {resolved && outage.tickets.length > 0 && (
          <p className="text-muted text-sm">{names.willSolve(outage.tickets.length)}</p>
        )}
      </ModalForm>
    </Modal>
  );
}

export function TicketsDialog({ outage, onClose }: Closable & { outage: Outage }) {
  const names = useWords().outages;
  const linking = useBoardChange((change: OutageTickets) => post(`/api/outages/${outage.id}/tickets`, change));
  function submit(field: (name: string) => string) {
    const typed = field('keys').normalize('NFKC');
    const tickets = typed.match(/\d+/g)?.map((number) => `IT-${number}`) ?? [typed];
    linking.mutate({ tickets }, { onSuccess: onClose });
  }

  return (
    <Modal title={names.linkTitle} description={outage.title} onClose={onClose}>
      <ModalForm submit={names.link} saving={linking} onSubmit={submit}>
        <Labelled label={names.keys} hint={names.keysHint}>
          {(control) => <Input {...control} name="keys" />}
        </Labelled>
        {outage.tickets.length > 0 && (
          <ul className="flex max-h-48 flex-wrap gap-1.5 overflow-y-auto">
            {outage.tickets.map((key) => (
              <li key={key} className="flex items-center rounded-lg border pl-2.5 text-sm">
                <Link to={`/tickets/${key}`} className="link">
                  {key}
                </Link>
                <IconButton
                  icon={X}
                  label={names.unlink(key)}
                  onClick={() => linking.mutate({ tickets: [key], linked: false })}
                />
              </li>
            ))}
          </ul>
        )}
      </ModalForm>
    </Modal>
  );
}
