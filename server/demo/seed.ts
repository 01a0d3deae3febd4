// Fills an empty desk with the sample company.
import { commit } from '../desk/commit.ts';
import type { Desk } from '../desk/desk.ts';
import { addPerson, findPersonByEmail } from '../desk/people.ts';
import { isStaff } from '../desk/policy.ts';
import { refreshSettings } from '../desk/settings/policy.ts';
import { saveTeam } from '../desk/teams.ts';
import { firstNumber, reserveNumbers } from '../desk/tickets/create.ts';
import type { Outcome } from '../desk/tickets/outcome.ts';
import type { Language, Role } from '../protocol/basics.ts';
import type { Person } from '../protocol/people.ts';
import { type DemoPerson, people, shanghai, teams } from './company.ts';
import { castPlots, seededRandom } from './seed-plots.ts';
import { type Company, play, workingTimeBefore } from './seed-tickets.ts';

const offered: [Role, Language][] = [
  ['employee', 'en'],
  ['employee', 'zh'],
  ['handler', 'en'],
  ['handler', 'zh'],
  ['operator', 'en'],
];

/** The addresses offered for one-click sign-in. */
export const demoSignIns = offered.flatMap(
  ([role, language]) => people.find((person) => person.role === role && person.language === language)?.email ?? [],
);

/** The tickets come last, in one transaction, and all before them can be repeated: a run that was killed is run again. */
export async function seedDemo(desk: Desk): Promise<void> {
  if (await desk.models.tickets.exists({})) return;
  const now = desk.clock();

  await addShanghai(desk);
  await Promise.all(teams.map((team) => saveTeam(desk, team)));
  const { seedKnowledge } = await import('./seed-knowledge.ts');
  await seedKnowledge(desk);
  const everyone = await Promise.all(people.map((person) => ensurePerson(desk, person)));

  const random = seededRandom(20_270_317);
  const employees = everyone.filter((person) => !isStaff(person));
  const featured = employees.filter(({ email }) => demoSignIns.includes(email));
  const others = employees.filter((person) => !featured.includes(person));
  const { sla } = desk;
  const pasts = new Map(sla.sites.map((site) => [site.id, workingTimeBefore(site, now)]));
  const ago: Company['ago'] = (site, hours) => pasts.get(site)?.(hours) ?? now;
  const company = { random, sla, teams, staff: everyone.filter(isStaff), employees: others, now, ago };
  await saveLives(
    desk,
    castPlots(random, featured, others)
      .sort((a, b) => +ago(a.requester.site, a.age) - +ago(b.requester.site, b.age))
      .map((plot, index) => play(company, plot, firstNumber + index)),
  );
}

async function addShanghai(desk: Desk): Promise<void> {
  await desk.models.settings.updateOne(
    { _id: 'desk', 'sla.sites.id': { $ne: shanghai.id } },
    { $push: { 'sla.sites': shanghai }, $inc: { 'sla.revision': 1 } },
  );
  await refreshSettings(desk);
}

async function ensurePerson(desk: Desk, person: DemoPerson): Promise<Person> {
  // Refused if an earlier run, or another server just now, has added them.
  return addPerson(desk, { ...person, site: person.language === 'zh' ? shanghai.id : undefined }).catch(
    async (error) => {
      const known = await findPersonByEmail(desk, person.email);
      if (!known) throw error;
      return known;
    },
  );
}

async function saveLives(desk: Desk, lives: Outcome[][]): Promise<void> {
  const { models } = desk;
  const outcomes = lives.flat();
  const verdicts = new Map(outcomes.flatMap(({ settled }) => settled.map((verdict) => [verdict._id, verdict])));
  const tickets = lives.flatMap((life) => life.at(-1)?.ticket ?? []);
  const events = outcomes.flatMap((outcome) => outcome.events);
  const audit = outcomes.flatMap((outcome) => outcome.audit);
  const approvals = outcomes.flatMap(({ asked }) => asked.map((each) => ({ ...each, ...verdicts.get(each._id) })));
  // Old news counts as delivered, so that nobody's chat opens on a flood of it.
  const notices = outcomes.flatMap((outcome) =>
    outcome.notices.map((notice) => ({ ...notice, state: 'sent', deliveredAt: notice.at })),
  );

  await commit(desk, [], async (session) => {
    const anotherServerWasFirst = (await reserveNumbers(desk, tickets.length, session)) !== firstNumber;
    if (anotherServerWasFirst) return session.abortTransaction();
    const options = { session, lean: true };
    await models.tickets.insertMany(tickets, options);
    await models.events.insertMany(events, options);
    await models.approvals.insertMany(approvals, options);
    await models.outbox.insertMany(notices, options);
    await models.audit.insertMany(audit, options);
  });
}
