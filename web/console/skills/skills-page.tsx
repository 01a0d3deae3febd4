import { Puzzle } from 'lucide-react';
import { useState } from 'react';
import { Link, Route, Routes } from 'react-router';
import type { HealthList, SkillHealth } from '../../../server/protocol/health.ts';
import type { SkillList, SkillProblem, SkillSummary } from '../../../server/protocol/skills.ts';
import { useResource } from '../../client/queries.ts';
import { SearchInput } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { useLocale } from '../../words/locale.ts';
import { Section } from '../delivery/parts.tsx';
import { useHealth, usualSpan } from './health/figures.ts';
import { HealthBadges, HealthStrip, TrainingSection } from './health/in-list.tsx';
import { useHealthWords } from './health/words.ts';
import { columnClass, SkillBadges, skillsPath } from './parts.tsx';
import { SkillPage } from './skill-page.tsx';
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

function Row({ skill, health }: { skill: SkillSummary; health?: SkillHealth }) {
  const { label } = useLocale();
  return (
    <li className="row">
      <Link
        to={`/console/skills/${skill.name}`}
        className="flex flex-wrap items-center gap-x-4 gap-y-1 rounded-xl px-4 py-3 -outline-offset-2"
      >
        <span className="min-w-0 flex-1 basis-48">
          <span className="block truncate font-medium">{label(skill.title)}</span>
          <span className="wrap-anywhere text-muted text-sm">
            {[skill.name, skill.stable, skill.owner].filter(Boolean).join(' · ')}
          </span>
        </span>
        <HealthBadges {...health} />
        <SkillBadges {...skill} />
        <HealthStrip {...health} />
      </Link>
    </li>
  );
}

/** Those that want an operator's eye come first. */
const urgencyOf = ({ waiting, trial, state }: SkillSummary) => (waiting ? 2 : trial || state !== 'live' ? 1 : 0);

const matches = ({ name, title, owner = '' }: SkillSummary, search: string) =>
  [name, title.en, title.zh, owner].some((text) => text.toLowerCase().includes(search.trim().toLowerCase()));

function SkillsList() {
  const words = useSkillWords();
  // A problem in a file is not written to the database, so no event tells of it.
  const query = useResource<SkillList>(skillsPath, undefined, { refetchInterval: REFRESH_MS });
  const { lead } = useHealthWords();
  const health = new Map(useHealth<HealthList>(usualSpan).data?.skills.map((each) => [each.name, each]));
  const callsOf = ({ name }: SkillSummary) => health.get(name)?.figures.calls ?? 0;
  const [search, setSearch] = useState('');
  const finder = <SearchInput label={words.search} value={search} onChange={({ target }) => setSearch(target.value)} />;
  return (
    <Page title={words.title} tools={finder}>
      <Loaded query={query}>
        {({ skills, problems }) => {
          const shown = skills
            .filter((skill) => matches(skill, search))
            .sort((a, b) => urgencyOf(b) - urgencyOf(a) || callsOf(b) - callsOf(a));
          return (
            <div className={columnClass}>
              {problems.length > 0 && <Problems problems={problems} />}
              <p className="-mb-6 text-muted text-sm">{lead(usualSpan)}</p>
              {shown.length === 0 ? (
                <Empty icon={Puzzle} title={words.none} />
              ) : (
                <ul className="card divide-y">
                  {shown.map((skill) => (
                    <Row key={skill.name} skill={skill} health={health.get(skill.name)} />
                  ))}
                </ul>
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
