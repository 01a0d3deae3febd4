import { ArrowDownUp, Bell, ListChecks, MapPin, ShieldCheck, Timer, User, Users } from 'lucide-react';
import { Loading } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { Area, type AreaPage } from './area.tsx';
import DeliveryPage from './delivery/delivery-page.tsx';
import FirstRunPage, { useChecklist } from './first-run/first-run-page.tsx';
import ImportPage from './import/import-page.tsx';
import PeoplePage from './people/people-page.tsx';
import PrivacyPage from './privacy/privacy-page.tsx';
import SitesPage from './sites-page.tsx';
import TargetsPage from './targets-page.tsx';
import TeamsPage from './teams-page.tsx';

const pages: AreaPage[] = [
  { path: 'people', icon: User, name: { en: 'People', zh: '成员' }, Content: PeoplePage },
  { path: 'teams', icon: Users, name: { en: 'Teams', zh: '团队' }, Content: TeamsPage },
  { path: 'sites', icon: MapPin, name: { en: 'Sites', zh: '办公地点' }, Content: SitesPage },
  { path: 'targets', icon: Timer, name: { en: 'Targets', zh: '时限目标' }, Content: TargetsPage },
  { path: 'notifications', icon: Bell, name: { en: 'Notifications', zh: '通知' }, Content: DeliveryPage },
  { path: 'import', icon: ArrowDownUp, name: { en: 'Import', zh: '导入' }, Content: ImportPage },
  { path: 'privacy', icon: ShieldCheck, name: { en: 'Privacy', zh: '隐私' }, Content: PrivacyPage },
];

const start: AreaPage = {
  path: 'start',
  icon: ListChecks,
  name: { en: 'Get started', zh: '开始使用' },
  Content: FirstRunPage,
};

export default function SettingsArea() {
  const { words } = useLocale();
  const { data, isFetched } = useChecklist();
  if (!isFetched) return <Loading />;
  // The checklist leads until nothing on it is left to do.
  const isStarting = data?.steps.some(({ state }) => state === 'todo');
  return <Area base="/settings" name={words.nav.settings} pages={isStarting ? [start, ...pages] : [...pages, start]} />;
}
