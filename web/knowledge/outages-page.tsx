import { CircleCheck, Megaphone, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Cluster, Outage, OutageBoard, ServiceStatus } from '../../server/protocol/outages.ts';
import { handlesTickets, usePerson } from '../client/session.ts';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { useBoard } from './board.ts';
import { ClusterBanner } from './cluster-banner.tsx';
import { type OutageAct, OutageCard } from './outage-card.tsx';
import { PostDialog, TicketsDialog, UpdateDialog } from './outage-dialogs.tsx';
import { ServiceDialog, ServiceList } from './services.tsx';
import { useWords } from './words.ts';

type Opened =
  | { dialog: 'post'; cluster?: Cluster }
  | { dialog: 'service'; service?: ServiceStatus }
  | { dialog: OutageAct; outage: Outage };

function Section({ title, tool, children }: { title: string; tool?: ReactNode; children: ReactNode }) {
  return (
    <section className="grid grid-cols-1 gap-3">
      <div className="-mb-2 flex h-8 items-center justify-between pr-2 pl-1">
        <h2 className="font-medium text-muted text-sm">{title}</h2>
        {tool}
      </div>
      {children}
    </section>
  );
}

function AllWell() {
  const names = useWords().outages;
  return (
    <div className="card flex gap-3 p-4 md:px-5">
      <CircleCheck className="mt-0.5 size-5 text-good-ink" />
      <div>
        <p className="font-semibold text-lg">{names.allWell}</p>
        <p className="text-muted">{names.allWellHint}</p>
      </div>
    </div>
  );
}

function Dialogs({ opened, board, onClose }: { opened: Opened; board: OutageBoard; onClose: () => void }) {
  if (opened.dialog === 'service') return <ServiceDialog service={opened.service} onClose={onClose} />;
  if (opened.dialog === 'post') {
    // An outage is of a service, so a desk that has none adds one first.
    if (board.services.length === 0) return <ServiceDialog onClose={onClose} />;
    return <PostDialog services={board.services} cluster={opened.cluster} onClose={onClose} />;
  }
  const outage = board.outages.find(({ id }) => id === opened.outage.id) ?? opened.outage;
  if (opened.dialog === 'tickets') return <TicketsDialog outage={outage} onClose={onClose} />;
  return <UpdateDialog outage={outage} resolved={opened.dialog === 'resolve'} onClose={onClose} />;
}

export default function OutagesPage() {
  const words = useWords();
  const names = words.outages;
  const isHandler = handlesTickets(usePerson());
  const query = useBoard();
  const [opened, open] = useState<Opened | null>(null);

  const postButton = isHandler && (
    <Button look="primary" icon={Megaphone} onClick={() => open({ dialog: 'post' })}>
      {names.post}
    </Button>
  );
  const addButton = isHandler && (
    <Button look="quiet" icon={Plus} className="-mr-2" onClick={() => open({ dialog: 'service' })}>
      {words.services.add}
    </Button>
  );

  function drawPhase(phase: Outage['phase'], all: Outage[]) {
    const outages = all.filter((outage) => outage.phase === phase);
    if (outages.length === 0 && phase !== 'active') return null;
    return (
      <Section title={names.phases[phase]}>
        {outages.length === 0 && <AllWell />}
        {outages.map((outage) => (
          <OutageCard key={outage.id} outage={outage} onAct={(dialog) => open({ dialog, outage })} />
        ))}
      </Section>
    );
  }

  return (
    <Page title={names.title} tools={postButton}>
      <Loaded query={query}>
        {(board) => (
          <div className="mx-auto grid w-full max-w-5xl grid-cols-1 gap-5 p-4 md:p-8">
            {board.clusters.map((cluster) => (
              <ClusterBanner
                key={cluster.id}
                cluster={cluster}
                outages={board.outages}
                onPost={() => open({ dialog: 'post', cluster })}
              />
            ))}
            <div className="grid grid-cols-1 items-start gap-x-8 gap-y-5 lg:grid-cols-[minmax(0,1fr)_18rem]">
              <div className="grid grid-cols-1 gap-5">
                {drawPhase('active', board.outages)}
                {drawPhase('planned', board.outages)}
                {drawPhase('resolved', board.outages)}
              </div>
              <Section title={words.services.title} tool={addButton}>
                <ServiceList
                  services={board.services}
                  onEdit={isHandler ? (service) => open({ dialog: 'service', service }) : undefined}
                />
              </Section>
            </div>
            {opened && <Dialogs opened={opened} board={board} onClose={() => open(null)} />}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
