import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Budget, callsAllowed } from '../../server/executor/budget.ts';
import { linkDependencies } from '../../server/registry/dependencies.ts';
import { widenings } from '../../server/registry/grants.ts';
import { outlineOf } from '../../server/registry/load-skill.ts';
import { both, cardOf, comment, get, key, loaded, replying, skillOf } from '../executor/composed-pack.ts';

const calling = (name, more = {}) => ({
  dependencies: { [name]: '^1.0.0' },
  steps: [{ id: 'inner', skill: name, args: { key } }],
  ...more,
});
const faultsOf = (...skills) => linkDependencies(skills).faults.map(({ fault }) => fault.message);
const seeing = (...fields) => ({ permissions: { tools: ['tickets.get'], fields } });

describe('a card is refused', () => {
  it.each([
    ['only reads may run in parallel', { steps: [{ id: 'all', parallel: [get('a'), comment('b')] }] }],
    [
      'only reads may run in parallel',
      { steps: [{ id: 'all', parallel: [get('a'), get('b', { repair: [comment('c')] })] }] },
    ],
    ['no step "a" has run', { steps: [{ id: 'all', parallel: [get('a'), get('b', { when: 'steps.a != null' })] }] }],
    ['no step "a" has run', { steps: [get('a', { when: 'steps.a != null' })] }],
    ['exactly one of', { steps: [{ id: 'a' }] }],
    ['exactly one of', { steps: [get('a', { skill: 'other' })] }],
    ['used twice', { steps: [get('a', { repair: [get('a')] })] }],
    ['not under dependencies', { steps: [{ id: 'a', skill: 'constructor' }] }],
    ['not under dependencies', { steps: [{ id: 'a', agent: { goal: 'Go.', skills: ['other'] } }] }],
    ['must be a range', { dependencies: { other: 'the newest' } }],
    ['only a read may be cached', { steps: [comment('a', { cache: { seconds: 5 } })] }],
    ['needs `confirm`', { approval: true }],
    ['title is not under permissions.fields', { ...seeing('key'), ...replying('${has(steps.ticket.title)}') }],
    [
      'assignee.email is not under',
      { ...seeing('assignee.name'), steps: [get('a', { check: "result.assignee.email != ''" })] },
    ],
  ])('when %s', (message, fields) => {
    expect(loaded('card', fields).problems[0]?.message).toContain(message);
  });
});

describe('dependencies', () => {
  it('name the path of a cycle, and take down only those that need it', () => {
    const skills = [skillOf('a', calling('b')), skillOf('b', calling('c')), skillOf('c', calling('a'))];
    const all = [...skills, skillOf('d', calling('a')), skillOf('e')];
    expect(faultsOf(...all)).toContain('a cycle: a → b → c → a');
    expect(linkDependencies(all).skills.map(({ name }) => name)).toEqual(['e']);
  });

  it('must be there, and in range', () => {
    expect(faultsOf(skillOf('a', calling('b')))).toEqual(['no skill "b" is loaded']);
    expect(faultsOf(skillOf('a', calling('b')), skillOf('b', { version: '2.0.0' }))).toEqual([
      'needs b ^1.0.0, and 2.0.0 is loaded',
    ]);
  });

  it('cannot be used to shed a gate, to write in parallel or to set a hidden input', () => {
    const gated = skillOf('b', { confirm: true, approval: true });
    expect(faultsOf(skillOf('a', calling('b')), gated)[0]).toContain('has `confirm`');
    expect(faultsOf(skillOf('a', calling('b', { confirm: true })), gated)[0]).toContain('has `approval`');
    const steps = [{ id: 'all', parallel: [get('x'), { id: 'y', skill: 'b', args: { key } }] }];
    expect(faultsOf(skillOf('a', calling('b', { steps })), skillOf('b', { steps: [comment('c')] }))[0]).toContain(
      'writes',
    );
    const hiding = skillOf('b', { inputs: { key: { type: 'ticket', hidden: true } } });
    expect(faultsOf(skillOf('a', calling('b')), hiding)[0]).toContain('takes only');
  });

  it('cannot be used to trace a sensitive input', () => {
    const secretive = skillOf('b', { inputs: { key: { type: 'ticket', sensitive: true } } });
    expect(faultsOf(skillOf('a', calling('b')), secretive)[0]).toContain('mark key sensitive too');
  });

  it('keep exactly the skills from which every path ends, and know which of them write', () => {
    const [reader, writer] = [skillOf('s'), skillOf('s', { steps: [comment('c')] })];
    const node = fc.record({ needs: fc.uniqueArray(fc.nat(7), { maxLength: 2 }), writes: fc.boolean() });
    const property = fc.property(fc.array(node, { minLength: 1, maxLength: 7 }), (graph) => {
      const skills = graph.map(({ needs, writes }, index) => ({
        ...(writes ? writer : reader),
        name: `s${index}`,
        dependencies: Object.fromEntries(needs.map((need) => [`s${need}`, '*'])),
        steps: needs.map((need) => ({ id: `s${need}`, skill: `s${need}`, args: { key } })),
      }));
      const ends = (at, depth = 0) => depth < 8 && graph[at]?.needs.every((need) => ends(need, depth + 1));
      const writes = (at) => graph[at].writes || graph[at].needs.some(writes);
      const sound = graph.flatMap((_, at) => (ends(at) ? [{ name: `s${at}`, readOnly: !writes(at) }] : []));
      const linked = linkDependencies(skills);
      expect(linked.skills).toMatchObject(sound);
      expect(new Set(linked.faults.map(({ skill }) => skill)).size).toBe(graph.length - sound.length);
    });
    fc.assert(property, { seed: 6, numRuns: 200 });
  });
});

it('allows 1.5 calls a step unless the card says otherwise, rounded up, and not one more', () => {
  const skill = skillOf('s');
  expect([1, 2, 3].map((count) => callsAllowed({ steps: Array(count).fill(get('a')) }))).toEqual([2, 3, 5]);
  const property = fc.property(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 10, max: 100 }), (count, tenths) => {
    const budget = new Budget({
      ...skill,
      steps: Array(count).fill(get('a')),
      budget: { calls_per_step: tenths / 10 },
    });
    for (let spent = 0; spent * 10 < count * tenths; spent++) budget.spendCall('a');
    expect(() => budget.spendCall('a')).toThrow('ran out of calls');
  });
  fc.assert(property, { seed: 6 });
});

describe('a new version', () => {
  const precondition = { call: 'tickets.get', args: { key }, check: "result.key != ''", otherwise: both('No.') };
  const permissions = { tools: ['tickets.get'], fields: ['key', 'assignee'], hosts: ['a.example'] };
  const strict = {
    permissions,
    roles: ['handler'],
    confirm: true,
    approval: true,
    manual: true,
    sensitive: ['key'],
    dependencies: { other: '^1.0.0' },
    preconditions: [precondition],
  };
  const changesFor = (change) => widenings(skillOf('s', strict), skillOf('s', { ...strict, ...change }));

  it.each([
    ['tickets.sla', { permissions: { ...permissions, tools: ['tickets.get', 'tickets.sla'] } }],
    ['every field', { permissions: { ...permissions, fields: undefined } }],
    ['title', { permissions: { ...permissions, fields: ['key', 'title'] } }],
    ['b.example', { permissions: { ...permissions, hosts: ['b.example'] } }],
    ['TOKEN', { permissions: { ...permissions, secrets: ['TOKEN'] } }],
    ['DELETE', { http: { wipe: { method: 'DELETE', url: 'https://a.example/all' } } }],
    ['POST', { http: { unlock: { method: 'POST', url: 'https://a.example/unlock', reads: true } } }],
    ['Employees', { roles: ['handler', 'employee'] }],
    ['approval', { approval: false }],
    ['ordinary words', { manual: false }],
    ['traces', { sensitive: [] }],
    ['other (*)', { dependencies: { other: '*' } }],
    ['precondition', { preconditions: [{ ...precondition, check: 'true' }] }],
    ['60 seconds', { budget: { seconds: 60 } }],
  ])('is wider by %s', (words, change) => {
    expect(changesFor(change)).toEqual([
      { en: expect.stringContaining(words), zh: expect.stringMatching(/\p{sc=Han}/u) },
    ]);
  });

  it('is wider when a client can set an input that was hidden from it', () => {
    const having = (tier) => skillOf('s', { inputs: { key: { type: 'ticket' }, tier: { type: 'text', ...tier } } });
    expect(widenings(having({ hidden: true }), having({ hidden: true, carried: true }))).toHaveLength(1);
  });

  it('is wider when the code or the address behind a precondition changes', () => {
    const asking = (call, verdict, path) => {
      const http = { may: { url: `https://a.example/${path}` } };
      const card = cardOf('s', { permissions, http, preconditions: [{ ...precondition, call, args: {} }] });
      return outlineOf({ 'skill.yaml': card, 'run.js': `export const may = () => ${verdict};` });
    };
    expect(widenings(asking('run.may', false, 'may'), asking('run.may', true, 'may'))).toHaveLength(1);
    expect(widenings(asking('run.may', false, 'may'), asking('run.may', false, 'yes'))).toHaveLength(1);
    expect(widenings(asking('http.may', false, 'may'), asking('http.may', false, 'yes'))).toHaveLength(1);
    expect(widenings(asking('http.may', false, 'may'), asking('http.may', true, 'may'))).toEqual([]);
  });

  it('is not wider for asking less, or for other words', () => {
    const narrower = {
      permissions: { tools: ['tickets.get'], fields: ['key', 'assignee.name'] },
      dependencies: { other: '^1.2.0' },
      preconditions: [{ ...precondition, otherwise: both('Sorry.') }],
    };
    expect(changesFor(narrower)).toEqual([]);
  });
});
