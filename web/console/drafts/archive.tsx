import { useState } from 'react';
import { Link } from 'react-router';
import { failureTags, lessonTags } from '../../../server/protocol/learning.ts';
import type { ArchivedRequest, ArchivePage } from '../../../server/protocol/review.ts';
import { useResource } from '../../client/queries.ts';
import { Select } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Ago } from '../../ui/time.tsx';
import { LabelButton } from './label-button.tsx';
import { archivePath, draftsPage, PagedList, Tags, useSkillTitles } from './parts.tsx';
import { useDraftWords } from './words.ts';

function Request({ id, text, tags, at, routed, meant, draft, labelled }: ArchivedRequest) {
  const [words, titles] = [useDraftWords(), useSkillTitles()];
  const wasTurnedDown = tags.some((tag) => ['cancelled', 'corrected'].includes(tag));
  const likeliest = meant ?? (wasTurnedDown ? undefined : routed);
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="grid min-w-0 flex-1 basis-64 gap-1">
        <p className="typed">{text}</p>
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs">
          <Tags tags={tags} />
          {routed && <span>{words.takenFor(titles([routed]))}</span>}
          <Ago at={at} />
          {draft && (
            <Link to={`${draftsPage}/${draft}`} className="link">
              {words.archive.inDraft}
            </Link>
          )}
        </p>
      </div>
      <LabelButton key={labelled?.join()} turn={id} skills={likeliest ? [likeliest] : []} labelled={labelled} />
    </li>
  );
}

export function ArchiveList() {
  const words = useDraftWords();
  const [{ tag, skip }, setPlace] = useState({ tag: '', skip: 0 });
  const query = useResource<ArchivePage>(archivePath, { tag, skip: String(skip) });
  const tags = [...failureTags, ...lessonTags].map((value) => ({ value, label: words.tags[value] }));
  const filter = (
    <Select
      aria-label={words.archive.tag}
      className="w-44"
      options={[{ value: '', label: words.archive.anyTag }, ...tags]}
      value={tag}
      onChange={({ target }) => setPlace({ tag: target.value, skip: 0 })}
    />
  );
  return (
    <Section title={words.archive.title} lead={words.archive.lead} tools={filter}>
      <Loaded query={query}>
        {({ requests, total }) => (
          <PagedList skip={skip} total={total} onSkip={(skip) => setPlace({ tag, skip })} whenEmpty={words.none}>
            {requests.map((request) => (
              <Request key={request.id} {...request} />
            ))}
          </PagedList>
        )}
      </Loaded>
    </Section>
  );
}
