import { describe, expect, it, onTestFinished } from 'vitest';
import { readBoard } from '../../../server/desk/knowledge/outages/board.ts';
import { dismissCluster, spotClusters } from '../../../server/desk/knowledge/outages/clusters.ts';
import { followOutage, linkTickets } from '../../../server/desk/knowledge/outages/links.ts';
import { spreadAllNews, spreadNews } from '../../../server/desk/knowledge/outages/news.ts';
import { endMaintenance, postOutage, updateOutage } from '../../../server/desk/knowledge/outages/post.ts';
import { linkId } from '../../../server/desk/knowledge/outages/record.ts';
import { deleteService, findServices, saveService } from '../../../server/desk/knowledge/services.ts';
import { newId } from '../../../server/desk/records.ts';
import { cancelTicket } from '../../../server/desk/tickets/commands.ts';
import { getTicket } from '../../../server/desk/tickets/queries.ts';
import { openTestDesk } from '../../support/desk.ts';

async function company() {
  const test = await openTestDesk();
  const { desk, hire, run } = test;
  onTestFinished(() => desk.connection.close());
  const [marcus, emma, lin] = [
    await hire('handler'),
    await hire('employee'),
    await hire('employee', { language: 'zh' }),
  ];
  const { id: mail } = await run(marcus, saveService, { name: { en: 'Email', zh: '邮箱' }, aliases: ['Outlook'] });
  const outage = { kind: 'down', services: [mail], title: { en: 'No mail' }, text: { en: 'Looking', zh: '排查中' } };
  return {
    ...test,
    ...{ marcus, emma, lin, mail },
    post: async (traits = {}) => (await run(marcus, postOutage, { ...outage, ...traits })).id,
    state: async () => (await findServices(desk, lin, { text: 'outlook打不开' }))[0],
    async heard({ person }, about) {
      const rows = await desk.models.outbox.find({ 'recipient.id': person.id }).sort({ _id: 1 }).lean();
      return rows.map(({ text }) => text[person.language]).filter((text) => about.test(text));
    },
  };
}

describe('a service', () => {
  it('has the state of its worst outage, and is found by any of its names', async () => {
    const { desk, run, marcus, emma, mail, post, state } = await company();
    expect(await findServices(desk, emma, { text: 'my keyboard' })).toEqual([]);
    await post({ kind: 'degraded' });
    const id = await post();
    expect(await state()).toMatchObject({ name: '邮箱', state: 'down', note: '排查中' });
    await run(marcus, updateOutage, { id, text: { en: 'Fixed' }, resolved: true });
    expect(await state()).toMatchObject({ state: 'degraded' });

    await expect(run(marcus, deleteService, { id: mail })).rejects.toMatchObject({ code: 'conflict' });
    await expect(run(marcus, saveService, { name: { en: 'EMAIL' } })).rejects.toMatchObject({ code: 'conflict' });
    await expect(run(emma, followOutage, { id })).rejects.toMatchObject({ code: 'conflict' });
    for (const command of [saveService, deleteService, postOutage, updateOutage, linkTickets, dismissCluster]) {
      await expect(run(emma, command, { id })).rejects.toMatchObject({ code: 'forbidden' });
    }
  });

  it('is under maintenance between the planned times, and its followers hear of the end', async () => {
    const { desk, run, emma, post, state, setTime, heard } = await company();
    const plan = { kind: 'maintenance', startsAt: '2027-03-16T20:00:00Z', endsAt: '2027-03-16T22:00:00Z' };
    await expect(post({ ...plan, endsAt: plan.startsAt })).rejects.toMatchObject({ code: 'invalid' });
    await run(emma, followOutage, { id: await post(plan) });
    expect(await state()).toMatchObject({ state: 'up', outage: { phase: 'planned' } });
    setTime(plan.startsAt);
    expect(await state()).toMatchObject({ state: 'maintenance' });
    setTime(plan.endsAt);
    expect(await state()).toMatchObject({ state: 'up', outage: null });
    await Promise.all([endMaintenance(desk), endMaintenance(desk)]);
    await spreadAllNews(desk);
    expect(await heard(emma, /No mail/)).toEqual(['Ended: No mail\nThe planned maintenance time is over.']);
  });
});

describe('news of an outage', () => {
  it("reaches each person once, solves their tickets, and shows nobody another's", async () => {
    const { desk, run, hire, raise, marcus, emma, lin, post, heard } = await company();
    const [follower, leaver] = [await hire('employee'), await hire('employee')];
    const [emmas, second, lins] = [await raise(emma), await raise(emma), await raise(lin)];
    const id = await post({ tickets: [emmas.key, second.key, lins.key] });
    for (const each of [emma, follower, follower, leaver]) await run(each, followOutage, { id });
    await run(leaver, followOutage, { id, following: false });
    await run(emma, cancelTicket, { key: second.key });

    await run(marcus, updateOutage, { id, text: { en: 'Cause found', zh: '已找到原因' } });
    await run(marcus, updateOutage, { id, text: { en: 'Mail is back', zh: '邮箱已恢复' }, resolved: true });
    await Promise.all([spreadNews(desk, id), spreadNews(desk, id), spreadAllNews(desk)]);

    expect(await heard(follower, /./)).toEqual(['Update: No mail\nCause found', 'Resolved: No mail\nMail is back']);
    expect(await heard(leaver, /./)).toEqual([]);
    for (const news of [/Looking/, /Cause found/, /Mail is back/]) expect(await heard(emma, news)).toHaveLength(1);
    expect(await heard(lin, /邮箱已恢复/)).toEqual([expect.stringContaining(lins.key)]);
    expect(await getTicket(desk, lin, lins.key)).toMatchObject({ status: 'solved' });
    expect(await getTicket(desk, emma, second.key)).toMatchObject({ status: 'cancelled' });

    const seen = JSON.stringify([await readBoard(desk, lin), await heard(lin, /./)]);
    for (const secret of [emmas.key, emma.person.name, follower.person.name]) expect(seen).not.toContain(secret);
    expect((await readBoard(desk, marcus)).outages).toMatchObject([{ people: 3 }]);
  });

  it('leaves a ticket that was unlinked or moved to another outage, and links no request', async () => {
    const { desk, run, raise, marcus, emma, lin, post } = await company();
    const [a, b, request] = [await raise(emma), await raise(lin), await raise(lin, { kind: 'request' })];
    const id = await post({ tickets: [a.key, b.key] });
    await expect(run(marcus, linkTickets, { id, tickets: [request.key] })).rejects.toMatchObject({ code: 'conflict' });
    await run(marcus, linkTickets, { id, tickets: [a.key], linked: false });
    await post({ tickets: [b.key] });
    await run(marcus, updateOutage, { id, text: { en: 'Fixed' }, resolved: true });
    await spreadAllNews(desk);
    expect(await desk.models.tickets.countDocuments({ status: 'solved' })).toBe(0);
  });

  it('reaches 500 people, and solves the tickets among them', async () => {
    const { desk, run, raise, marcus, emma, post } = await company();
    await raise(emma);
    const model = await desk.models.tickets.findOne().orFail().lean();
    const parties = Array.from({ length: 500 }, (_, at) => ({
      id: newId(),
      name: `P${at}`,
      email: `p${at}@example.com`,
    }));
    await desk.models.people.insertMany(parties.map(({ id, ...person }) => ({ _id: id, ...person })));
    const tickets = parties
      .slice(0, 30)
      .map((requester, at) => ({ ...model, _id: 5_000 + at, requester, readerIds: [requester.id] }));
    await desk.models.tickets.insertMany(tickets, { lean: true });

    const id = await post({ tickets: tickets.map(({ _id }) => `IT-${_id}`) });
    const link = { outage: id, follows: true, tickets: [], told: 1, open: true };
    await desk.models.outageLinks.insertMany(
      parties.slice(30).map((person) => ({ ...link, _id: linkId(id, person.id), person })),
    );
    await run(marcus, updateOutage, { id, text: { en: 'Mail is back' }, resolved: true });
    await spreadNews(desk, id);
    const told = await desk.models.outbox.find({ 'text.en': /Mail is back/ }).lean();
    expect(told.map(({ recipient }) => recipient.id).sort()).toEqual(parties.map((person) => person.id).sort());
    expect(await desk.models.tickets.countDocuments({ status: 'solved' })).toBe(30);
  });
});

describe('similar incidents', () => {
  it('from three people, in either language, prompt the handlers once', async () => {
    const { desk, run, hire, raise, marcus, emma, lin, mail, post, heard } = await company();
    const clusters = async () => (await readBoard(desk, marcus)).clusters;
    const reports = [
      await raise(emma, { title: 'Outlook will not open' }),
      await raise(emma, { title: 'Still no email' }),
      await raise(lin, { title: '邮箱登不上' }),
    ];
    await raise(await hire('employee'), { title: 'Broken mouse' });
    await spotClusters(desk);
    expect(await clusters()).toEqual([]);

    for (const title of ['email bounces', '邮箱打不开']) {
      reports.push(await raise(await hire('employee'), { title }));
      await Promise.all([spotClusters(desk), spotClusters(desk)]);
    }
    const keys = reports.map(({ key }) => key);
    expect(await clusters()).toMatchObject([{ services: [mail], tickets: keys.map((key) => ({ key })) }]);
    expect(await heard(marcus, /may be an outage/)).toHaveLength(1);
    expect((await readBoard(desk, emma)).clusters).toEqual([]);

    await run(marcus, linkTickets, { id: await post(), tickets: keys });
    expect(await clusters()).toEqual([]);
  });

  it('need no service, must come within minutes, and can be dismissed', async () => {
    const { desk, run, hire, raise, marcus, setTime } = await company();
    const reportAt = async (time, title) => {
      setTime(`2027-03-15T${time}:00Z`);
      await raise(await hire('employee'), { title });
      await spotClusters(desk);
      return (await readBoard(desk, marcus)).clusters;
    };
    await reportAt('09:00', 'The badge reader is dead');
    await reportAt('09:30', 'badge reader not working');
    expect(await reportAt('09:31', 'Badge reader beeps red')).toEqual([]);
    const [cluster] = await reportAt('09:35', 'The badge reader rejects me');
    expect(cluster.tickets).toHaveLength(3);
    await run(marcus, dismissCluster, cluster);
    expect(await reportAt('09:36', 'badge reader again')).toEqual([]);
  });
});
