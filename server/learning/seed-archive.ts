// Requests that went wrong in the sample company, so that the demo's first night has something to draft.
import { people } from '../demo/company.ts';
import type { Desk } from '../desk/desk.ts';
import { detectLanguage } from '../language/detect.ts';
import type { ArchiveRecord } from './records.ts';
import { learningStore } from './store.ts';

const stories: (Pick<ArchiveRecord, 'tags' | 'routed' | 'label'> & { texts: string[] })[] = [
  {
    tags: ['no_skill'],
    texts: [
      'I need business cards printed before the trade fair',
      'how do I order business cards',
      'My business cards have run out, can I get another box?',
      'new job title, so my business cards need reprinting',
      'can you order 200 name cards for me',
      'business cards for our new sales rep please',
      'I would like bilingual business cards for a trip',
      '我想印一盒名片',
      '名片用完了，帮我再印两盒',
      '职位变了，名片要重新印',
      '新来的销售需要印名片',
      '展会前能把名片做好吗',
      '申请中英文名片',
    ],
  },
  {
    tags: ['no_skill'],
    texts: [
      'I need a courier to send a parcel to a customer',
      'book a courier collection for this afternoon',
      'how do I ship a package to the Shanghai office',
      'Can you arrange a courier for some signed contracts?',
      '我要寄个快递给客户',
      '帮我叫个快递上门取件',
      '合同要寄到曼彻斯特，怎么发快递',
    ],
  },
  {
    tags: ['cancelled'],
    routed: 'create_asset_ticket',
    texts: [
      'I need a shipping label for a parcel',
      'get a courier to pick up a box of samples',
      '申请寄一箱样品的快递',
    ],
  },
  {
    tags: ['unhappy', 'no_article'],
    routed: 'query_knowledge_base',
    texts: [
      'how do I add a digital signature to a PDF',
      'How can I sign a PDF without printing it?',
      'is there a guide to signing PDF documents electronically',
      'how to e-sign a PDF contract',
      'PDF 怎么加电子签名',
      '如何在 PDF 文件上签字',
      'PDF 合同怎么电子签章',
    ],
  },
  {
    tags: ['picked'],
    label: 'remind_ticket_assignee',
    texts: ['IT-1000 is gathering dust', 'tumbleweed on IT-1000', 'light a fire under IT-1000', 'IT-1000 都快长草了'],
  },
  { tags: ['no_skill'], texts: ['who won the snooker', 'is the canteen doing curry today', '周末去哪儿玩好'] },
];

/** One insert, into an empty archive. Grouping and drafting are left to the night. */
export async function seedArchive(desk: Desk): Promise<void> {
  const { archive } = learningStore(desk);
  if (await archive.findOne()) return;
  const emails = people.filter(({ role }) => role === 'employee').map(({ email }) => email);
  const employees = await desk.models.people.find({ email: { $in: emails } }).lean();
  const requests = stories.flatMap(({ texts, ...story }) => texts.map((text) => ({ ...story, text })));
  const writes = requests.map((request, place) => {
    const language = detectLanguage(request.text) ?? 'en';
    const speakers = employees.filter((person) => person.language === language);
    const person = String(speakers[place % speakers.length]?._id);
    const at = new Date(desk.clock().getTime() - (1 + ((place * 29) % 160)) * 3_600_000);
    const record = { ...request, person, role: 'employee' as const, at, language };
    return { updateOne: { filter: { _id: `sample:${place}` }, update: { $setOnInsert: record }, upsert: true } };
  });
  await archive.bulkWrite(writes);
}
