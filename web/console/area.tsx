import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import type { Localized } from '../../server/protocol/basics.ts';
import { NotFound } from '../ui/states.tsx';
import { Tab, Tabs } from '../ui/tabs.tsx';
import { useLocale } from '../words/locale.ts';

export interface AreaPage {
  path: string;
  icon: LucideIcon;
  name: Localized;
  Content: ComponentType;
}

/** Pages under one row of tabs. A page may have routes of its own. */
export function Area({ base, name, pages }: { base: string; name: string; pages: AreaPage[] }) {
  const { label } = useLocale();
  return (
    <>
      <Tabs label={name}>
        {pages.map(({ path, icon: Icon, name }) => (
          <Tab key={path} to={`${base}/${path}`}>
            <Icon /> {label(name)}
          </Tab>
        ))}
      </Tabs>
      <Routes>
        <Route index element={<Navigate to={`${base}/${pages[0]?.path}`} replace />} />
        {pages.map(({ path, Content }) => (
          <Route key={path} path={`${path}/*`} element={<Content />} />
        ))}
        <Route path="*" element={<NotFound />} />
      </Routes>
    </>
  );
}
