// The sample company's articles, services and outages. Seeding them again changes nothing.
import { DateTime } from 'luxon';
import type { Desk } from '../desk/desk.ts';
import { saveArticles } from '../desk/knowledge/editing.ts';
import { filesAt } from '../desk/knowledge/import/folder.ts';
import { merged, readArticles } from '../desk/knowledge/import/import.ts';
import type { OutageRecord } from '../desk/knowledge/models.ts';
import { packagePath } from '../platform/paths.ts';

const services = [
  ['vpn', 'VPN', 'VPN', 'GlobalProtect', 'remote access', '远程接入', '虚拟专用网'],
  ['email', 'Email', '邮箱', 'e-mail', 'mail', 'Outlook', 'Exchange', '邮件'],
  ['wifi', 'Wi-Fi', 'Wi-Fi', 'wireless', 'WLAN', '无线网', '无线网络'],
  ['teams', 'Teams', 'Teams', 'Microsoft Teams', 'video calls', '视频会议'],
  ['drives', 'Shared drives', '共享盘', 'shared drive', 'file server', 'network drive', '文件服务器', '公共盘'],
  ['printing', 'Printing', '打印服务', 'print server', 'printers', '打印系统'],
  ['sap', 'SAP', 'SAP', 'ERP', 'finance system', '财务系统'],
  ['intranet', 'Intranet', '内网', 'staff portal', 'OA', '员工门户'],
] as const;

export async function sampleArticles() {
  const { articles } = await readArticles(await filesAt(packagePath('server', 'demo', 'articles')));
  return articles.map((entries) => merged(entries));
}

export async function seedKnowledge(desk: Desk): Promise<void> {
  const now = DateTime.fromJSDate(desk.clock(), { zone: desk.timeZone });
  const createdAt = now.minus({ days: 30 }).toJSDate();
  const unlessThere = <Stored extends { _id: string }>({ _id, ...fields }: Stored) => ({
    updateOne: { filter: { _id }, update: { $setOnInsert: fields }, upsert: true },
  });
  await saveArticles(desk, await sampleArticles());
  await desk.models.services.bulkWrite(
    services.map(([_id, en, zh, ...aliases]) => unlessThere({ _id, name: { en, zh }, aliases, createdAt })),
  );
  await desk.models.outages.bulkWrite(outagesAt(now).map(unlessThere));
}

function outagesAt(now: DateTime): OutageRecord[] {
  const ago = (minutes: number) => now.minus({ minutes }).toJSDate();
  const update = (minutes: number, en: string, zh: string) => ({ at: ago(minutes), text: { en, zh }, byId: null });
  const evening = now.plus({ days: 3 }).set({ hour: 20 }).startOf('hour');
  const ongoing = { endsAt: null, resolvedAt: null };
  return [
    {
      _id: 'vpn-gateway',
      kind: 'down',
      title: { en: 'The VPN refuses new connections', zh: 'VPN 无法建立新连接' },
      serviceIds: ['vpn'],
      startsAt: ago(40),
      ...ongoing,
      updates: [
        update(40, 'Several people cannot connect. We are looking into it.', '多位同事无法连接，我们正在排查。'),
        update(
          15,
          'The gateway is refusing new connections, and the Network team is working on it. Email and Teams work without the VPN.',
          '网关暂时无法建立新连接，网络组正在抢修。邮箱和 Teams 不连 VPN 也能正常使用。',
        ),
      ],
    },
    {
      _id: 'sap-reports',
      kind: 'degraded',
      title: { en: 'SAP reports are slow', zh: 'SAP 报表查询缓慢' },
      serviceIds: ['sap'],
      startsAt: ago(30),
      ...ongoing,
      updates: [
        update(
          30,
          'Reports are slow while an index is rebuilt. Orders and postings are not affected.',
          '正在重建索引，报表查询较慢，下单和过账不受影响。',
        ),
      ],
    },
    {
      _id: 'file-server-move',
      kind: 'maintenance',
      title: { en: 'The file server moves to new storage', zh: '文件服务器迁移存储' },
      serviceIds: ['drives'],
      startsAt: evening.toJSDate(),
      endsAt: evening.plus({ hours: 2 }).toJSDate(),
      resolvedAt: null,
      updates: [
        update(600, 'Save and close your files on the shared drives first.', '请提前保存并关闭共享盘上的文件。'),
      ],
    },
    {
      _id: 'mail-delay',
      kind: 'degraded',
      title: { en: 'Mail from outside arrives late', zh: '外部邮件延迟送达' },
      serviceIds: ['email'],
      startsAt: ago(8_700),
      endsAt: null,
      resolvedAt: ago(8_610),
      updates: [
        update(8_700, 'The spam filter is holding mail for up to an hour.', '垃圾邮件网关积压，邮件最多延迟一小时。'),
        update(8_610, 'All waiting mail has been delivered. None was lost.', '积压的邮件已全部送达，没有丢失。'),
      ],
    },
  ];
}
