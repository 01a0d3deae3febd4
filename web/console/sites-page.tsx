import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { Site } from '../../server/protocol/settings.ts';
import { useDeskSettings } from '../client/queries.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { columnClass } from '../ui/section.tsx';
import { Loaded } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';
import { toClock, weekdayName } from './calendar.ts';
import { Row } from './parts.tsx';
import { SiteDialog } from './site-dialog.tsx';
import { useSettingsWords } from './words.ts';

function SiteRow({ site, isFirst, onEdit }: { site: Site; isFirst: boolean; onEdit: () => void }) {
  const { language } = useLocale();
  const names = useSettingsWords().sites;
  const days = site.workdays.map((day) => weekdayName(day, language)).join(' ');
  const hours = site.hours.map(({ from, to }) => `${toClock(from)}–${toClock(to)}`).join(', ');
  return (
    <Row name={site.name} path={isFirst ? undefined : `/api/settings/sites/${site.id}`} onEdit={onEdit}>
      <span className="flex flex-wrap items-center gap-x-2">
        <span className="wrap-anywhere font-medium">{site.name}</span>{' '}
        <span className="text-muted text-sm">{site.zone}</span> {isFirst && <Badge tone="accent">{names.first}</Badge>}
      </span>
      <span className="text-sm">
        {days} · {hours}
      </span>
      <span className="text-muted text-sm">{names.days(site.holidays.length, site.makeUpDays.length)}</span>
    </Row>
  );
}

export default function SitesPage() {
  const names = useSettingsWords().sites;
  const query = useDeskSettings();
  const [editing, setEditing] = useState<Site | null>(null);
  const first = query.data?.sites[0];
  const add = () => first && setEditing({ ...first, id: '', name: '', holidays: [], makeUpDays: [] });
  return (
    <Page
      title={names.title}
      tools={
        <Button look="primary" icon={Plus} disabled={!first} onClick={add}>
          {names.add}
        </Button>
      }
    >
      <Loaded query={query}>
        {({ sites }) => (
          <div className={`${columnClass} gap-4`}>
            <p className="text-muted">{names.lead}</p>
            <ul className="card divide-y overflow-hidden">
              {sites.map((site) => (
                <SiteRow key={site.id} site={site} isFirst={site === first} onEdit={() => setEditing(site)} />
              ))}
            </ul>
          </div>
        )}
      </Loaded>
      {editing && <SiteDialog site={editing} onClose={() => setEditing(null)} />}
    </Page>
  );
}
