import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { CaseList as Cases, LabelledCase } from '../../../server/protocol/review.ts';
import { remove } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { useResource } from '../../client/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { DownloadButton } from '../../ui/download-button.tsx';
import { RemovalDialog } from '../../ui/modal.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Ago } from '../../ui/time.tsx';
import { archivePath, casesPath, PagedList, useSkillTitles } from './parts.tsx';
import { useDraftWords } from './words.ts';

function CaseRow({ id, text, skills, source, by, at }: LabelledCase) {
  const words = useDraftWords().cases;
  const titles = useSkillTitles();
  const [isAsking, setAsking] = useState(false);
  const removal = useChange([casesPath, archivePath], () => remove(`${casesPath}/${encodeURIComponent(id)}`));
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
        <RemovalDialog
          title={words.remove}
          description={text}
          onClose={() => setAsking(false)}
          submit={words.remove}
          removal={removal}
        />
      )}
    </li>
  );
}

export function CaseList() {
  const words = useDraftWords().cases;
  const [skip, setSkip] = useState(0);
  const query = useResource<Cases>(casesPath, { skip: String(skip) });
  const download = <DownloadButton path="/api/learned.tgz">{words.download}</DownloadButton>;
  return (
    <Section title={words.title} lead={words.lead} tools={download}>
      <Loaded query={query}>
        {({ cases, total }) => (
          <PagedList skip={skip} total={total} onSkip={setSkip} whenEmpty={words.none}>
            {cases.map((each) => (
              <CaseRow key={each.id} {...each} />
            ))}
          </PagedList>
        )}
      </Loaded>
    </Section>
  );
}
