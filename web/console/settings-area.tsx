import { Bell, type LucideIcon, User } from 'lucide-react';
import type { ComponentType } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import type { Localized } from '../../server/protocol/basics.ts';
import { NotFound } from '../ui/states.tsx';
import { Tab, Tabs } from '../ui/tabs.tsx';
import { useLocale } from '../words/locale.ts';
import DeliveryPage from './delivery/delivery-page.tsx';
import PeoplePage from './people-page.tsx';

const pages: { path: string; icon: LucideIcon; name: Localized; Content: ComponentType }[] = [
  { path: 'people', icon: User, name: { en: 'People', zh: '人员' }, Content: PeoplePage },
  { path: 'notifications', icon: Bell, name: { en: 'Notifications', zh: '通知' }, Content: DeliveryPage },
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
