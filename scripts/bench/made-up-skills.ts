import type { RoutableSkill } from '../../server/router/types.ts';

const things =
  'locker shuttle canteen gym bicycle uniform courier plant library nursery taxi hotel kettle parcel piano';
const deeds = 'book return insure clean rent sell paint measure deliver sponsor photograph donate';
const wordings = [
  'DEED a THING',
  'I want to DEED the THING',
  'can I DEED a THING',
  'please DEED our THING',
  'THING to DEED',
];
const endings = ['', ' for tomorrow', ' next week', ', thanks'];

export function madeUpSkills(count: number): RoutableSkill[] {
  const pairs = things.split(' ').flatMap((thing) => deeds.split(' ').map((deed) => ({ thing, deed })));
  return pairs.slice(0, count).map(({ thing, deed }): RoutableSkill => {
    const texts = wordings.map((wording) => wording.replace('DEED', deed).replace('THING', thing));
    return {
      name: `${deed}_${thing}`,
      title: { en: `${deed} ${thing}`, zh: `${deed} ${thing}` },
      description: '',
      roles: ['operator'],
      slotTypes: {},
      required: [],
      trigger: [{ keywords: [`${deed} a ${thing}`] }],
      examples: { en: texts.flatMap((text) => endings.map((ending) => text + ending)) },
    };
  });
}
