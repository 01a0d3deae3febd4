import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, it } from 'vitest';
import { patiently, startTestServer } from '../support/server.ts';

const server = await startTestServer();
afterAll(() => server.close());
const handler = await server.signIn('handler');

async function press(person, { label = 'Pressed', ...choice }) {
  const { body } = await person.post('/api/chat/messages', { id: randomUUID(), text: label, choice }).expect(200);
  return body.events.at(-1);
}
const ask = (person, query) => press(person, { skill: 'query_knowledge_base', slots: { query } });
const report = (person, description) =>
  press(person, { skill: 'create_incident_ticket', slots: { description, fault_type: 'network' } });

describe('an answer in chat', () => {
  it('asks whether it helped, and shows handlers a yes', async () => {
    const emma = await server.signIn();
    expect(await ask(emma, 'how do I clear a paper jam')).toMatchObject({ prompt: 'Did that help?' });
    expect((await emma.say('yes')).at(-1)).toMatchObject({ skill: 'confirm_article_helped', status: 'ok' });
    expect((await handler.get('/api/articles/printer-jam')).body.feedback).toEqual({ helped: 1, didNotHelp: 0 });
  });

  it("opens the incident's confirmation on a no", async () => {
    const emma = await server.signIn();
    const description = 'how do I clear a paper jam in the printer';
    const { actions } = await ask(emma, description);
    expect(await press(emma, actions[1])).toMatchObject({
      type: 'confirmation',
      slots: { description, fault_type: 'hardware' },
    });
  });

  it('says so when nothing fits, and asks nothing', async () => {
    const answer = await ask(await server.signIn(), 'how do I make a pivot table');
    expect(answer.text).toBe('I found no article about that.');
  });
});

describe('a known outage', () => {
  it("is followed from the incident's dialog, which closes, and its update arrives in chat", async () => {
    const emma = await server.signIn();
    const { dialog, notes } = await report(emma, 'The VPN will not connect');
    const { body } = await emma.post('/api/chat/messages', {
      id: '1',
      text: notes[0].action.label,
      choice: notes[0].action,
    });
    expect(body.events.flatMap(({ closes = [] }) => closes)).toEqual([dialog]);
    expect((await report(emma, 'The VPN will not connect')).notes[0].action).toBeUndefined();

    await handler.post('/api/outages/vpn-gateway/updates', { text: { en: 'Rebooting' } }).expect(200);
    const last = async () => (await emma.get('/api/chat/events?latest=true')).body.events.at(-1);
    await expect.poll(last, patiently).toMatchObject({ type: 'notice', text: expect.stringContaining('Rebooting') });
  });

  it.each([
    [{ system: 'SAP' }, ['sap-reports']],
    [{ system: 'shared drive' }, ['file-server-move']],
    [{ system: 'Teams' }, []],
    [{}, ['vpn-gateway', 'sap-reports']],
  ])('is offered by the status of %j', async (slots, ids) => {
    const { actions } = await press(await server.signIn(), { skill: 'query_service_status', slots });
    expect(actions.flatMap((action) => action.slots?.outage ?? [])).toEqual(ids);
  });
});

it('imports an upload, with its folders and Chinese names', async () => {
  const upload = (person) =>
    person.post('/api/articles/import').attach('files', Buffer.from('刷工牌。'), { filepath: 'zh/门禁.md' });
  await upload(await server.signIn()).expect(403);
  expect((await upload(handler).expect(200)).body).toMatchObject({ added: 1, problems: [] });
  await handler.get(`/api/articles/${encodeURIComponent('门禁')}`).expect(200);
  await handler.post('/api/articles/import', {}).expect(400);
});
