import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { CaseList as Cases, LabelledCase } from '../../../server/protocol/review.ts';
import { remove } from '../../client/api.ts';
import { refetch, useResource } from '../../client/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { buttonClass, IconButton } from '../../ui/button.tsx';
import { Modal, ModalForm } from '../../ui/modal.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Ago } from '../../ui/time.tsx';
import { Section } from '../delivery/parts.tsx';
import { archivePath, casesPath, Pager, useSkillTitles } from './parts.tsx';
import { useDraftWords } from './words.ts';

function CaseRow({ id, text, skills, source, by, at }: LabelledCase) {
  const words = useDraftWords().cases;
  const [queries, titles] = [useQueryClient(), useSkillTitles()];
  const [isAsking, setAsking] = useState(false);
  const removal = useMutation({
    mutationFn: () => remove(`${casesPath}/${encodeURIComponent(id)}`),
    onSuccess: () => refetch(queries, casesPath, archivePath),
  });
  return (
    <li className="flex items-center gap-2 py-3 pr-2 pl-4">
      <div className="grid min-w-0 flex-1 gap-1">
        <p className="typed">{text}</p>
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs">
          <Badge tone={skills.length > 0 ? 'accent' : 'neutral'}>{titles(skills)}</Badge>
          <span>{words.sources[source](by.name)}</span>
          <Ago at={at} />
        </p>
      </div>
      <IconButton icon={Trash2} label={words.remove} onClick={() => setAsking(true)} />
      {isAsking && (
        <Modal title={words.remove} description={text} onClose={() => setAsking(false)}>
          <ModalForm submit={words.remove} look="danger" saving={removal} onSubmit={() => removal.mutate()}>
            {null}
          </ModalForm>
        </Modal>
      )}
    </li>
  );
}

export function CaseList() {
  const words = useDraftWords().cases;
  const [skip, setSkip] = useState(0);
  const query = useResource<Cases>(casesPath, { skip: String(skip) });
  const download = (
    <a href="/api/learned.tgz" download className={buttonClass()}>
      <Download /> {words.download}
    </a>
  );
  return (
    <Section title={words.title} lead={words.lead} tools={download}>
      <Loaded query={query}>
        {({ cases, total }) => (
          <>
            {total === 0 && <p className="border-0 p-4 text-muted">{words.none}</p>}
            <ul className="divide-y">
              {cases.map((each) => (
                <CaseRow key={each.id} {...each} />
              ))}
            </ul>
            <Pager skip={skip} total={total} onSkip={setSkip} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
