import { Puzzle } from 'lucide-react';
import { useState } from 'react';
import { Route, Routes } from 'react-router';
import type { HealthList } from '../../../server/protocol/health.ts';
import type { SkillList, SkillProblem, SkillSummary } from '../../../server/protocol/skills.ts';
import { useResource } from '../../client/queries.ts';
import { SearchInput } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Section } from '../../ui/section.tsx';
import { Empty, Loaded, Problem } from '../../ui/states.tsx';
import { useHealth, usualSpan } from './health/figures.ts';
import { TrainingSection } from './health/in-list.tsx';
import { useHealthWords } from './health/words.ts';
import { skillsPath } from './parts.tsx';
import { SkillPage } from './skill-page.tsx';
import { SkillsTable } from './table.tsx';
import { useSkillWords } from './words.ts';

const REFRESH_MS = 3_000;

function Problems({ problems }: { problems: SkillProblem[] }) {
  const words = useSkillWords().problems;
  return (
    <Section title={words.title} lead={words.lead}>
      {problems.map(({ file, line, field, message }) => (
        <div key={`${file}:${line}:${field}:${message}`} className="wrap-anywhere px-4 py-3 text-sm">
          <p className="text-danger-ink">{field ? `${field}: ${message}` : message}</p>
          <p className="font-mono text-muted text-xs">{`${file}:${line}`}</p>
        </div>
      ))}
    </Section>
  );
}

const matches = ({ name, title, owner = '' }: SkillSummary, search: string) =>
  [name, title.en, title.zh, owner].some((text) => text.toLowerCase().includes(search.trim().toLowerCase()));

function SkillsList() {
  const words = useSkillWords();
  // A problem in a file is not written to the database, so no event tells of it.
  const query = useResource<SkillList>(skillsPath, undefined, { refetchInterval: REFRESH_MS });
  const { lead } = useHealthWords();
  const figures = useHealth<HealthList>(usualSpan);
  const health = new Map(figures.data?.skills.map((each) => [each.name, each]));
  const [search, setSearch] = useState('');
  const finder = <SearchInput label={words.search} value={search} onChange={({ target }) => setSearch(target.value)} />;
  return (
    <Page title={words.title} tools={finder}>
      <Loaded query={query}>
        {({ skills, problems }) => {
          const shown = skills.filter((skill) => matches(skill, search));
          return (
            <div className="mx-auto grid w-full max-w-7xl grid-cols-1 gap-8 px-4 py-6 md:px-6">
              {problems.length > 0 && <Problems problems={problems} />}
              <Problem error={figures.error} />
              <p className="-mb-6 text-muted text-sm">{lead(usualSpan)}</p>
              {shown.length === 0 ? (
                <Empty icon={Puzzle} title={words.none} />
              ) : (
                <SkillsTable skills={shown.map((skill) => ({ ...skill, health: health.get(skill.name) }))} />
              )}
              <TrainingSection />
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}

export default function SkillsPage() {
  return (
    <Routes>
      <Route index element={<SkillsList />} />
      <Route path=":name" element={<SkillPage />} />
    </Routes>
  );
}
