import { ArrowDownUp, Bell, type LucideIcon, MapPin, Timer, User, Users } from 'lucide-react';
import type { ComponentType } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import type { Localized } from '../../server/protocol/basics.ts';
import { NotFound } from '../ui/states.tsx';
import { Tab, Tabs } from '../ui/tabs.tsx';
import { useLocale } from '../words/locale.ts';
import DeliveryPage from './delivery/delivery-page.tsx';
import ImportPage from './import/import-page.tsx';
import PeoplePage from './people-page.tsx';
import SitesPage from './sites-page.tsx';
import TargetsPage from './targets-page.tsx';
import TeamsPage from './teams-page.tsx';

const pages: { path: string; icon: LucideIcon; name: Localized; Content: ComponentType }[] = [
  { path: 'people', icon: User, name: { en: 'People', zh: '成员' }, Content: PeoplePage },
  { path: 'teams', icon: Users, name: { en: 'Teams', zh: '团队' }, Content: TeamsPage },
  { path: 'sites', icon: MapPin, name: { en: 'Sites', zh: '办公地点' }, Content: SitesPage },
  { path: 'targets', icon: Timer, name: { en: 'Targets', zh: '时限目标' }, Content: TargetsPage },
  { path: 'notifications', icon: Bell, name: { en: 'Notifications', zh: '通知' }, Content: DeliveryPage },
  { path: 'import', icon: ArrowDownUp, name: { en: 'Import', zh: '导入' }, Content: ImportPage },
];

export default function SettingsArea() {
  const { words, label } = useLocale();
  return (
    <>
      <Tabs label={words.nav.settings}>
        {pages.map(({ path, icon: Icon, name }) => (
          <Tab key={path} to={`/settings/${path}`}>
            <Icon /> {label(name)}
          </Tab>
        ))}
      </Tabs>
      <Routes>
        <Route index element={<Navigate to="people" replace />} />
        {pages.map(({ path, Content }) => (
          <Route key={path} path={path} element={<Content />} />
        ))}
        <Route path="*" element={<NotFound />} />
      </Routes>
    </>
  );
}
