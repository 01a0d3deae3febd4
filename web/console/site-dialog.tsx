import { Plus, X } from 'lucide-react';
import { useId, useState } from 'react';
import type { SiteEdit } from '../../server/protocol/requests.ts';
import type { Site } from '../../server/protocol/settings.ts';
import { post, put } from '../client/api.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Checkbox, Group, Input, Labelled, TextArea } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { useLocale } from '../words/locale.ts';
import { DAY_MINUTES, fromClock, toClock, weekdayName, weekdays } from './calendar.ts';
import { splitList, useSave } from './parts.tsx';
import { useSettingsWords } from './words.ts';

const MOST_SHIFTS = 4;

function readSite(field: (name: string) => string): SiteEdit {
  const days = (name: string) => splitList(field(name).replace(/\s/g, ','));
  const ends = splitList(field('to')).map(fromClock);
  return {
    name: field('name'),
    zone: field('zone').trim(),
    workdays: splitList(field('workdays')).map(Number),
    // A time field has no 24:00, so a shift that ends at 00:00 ends with the day.
    hours: splitList(field('from')).map((from, place) => ({ from: fromClock(from), to: ends[place] || DAY_MINUTES })),
    holidays: days('holidays'),
    makeUpDays: days('makeUpDays'),
  };
}

function Hours({ hours }: Pick<Site, 'hours'>) {
  const names = useSettingsWords().sites;
  const [shifts, setShifts] = useState(() =>
    hours.map(({ from, to }, id) => ({ id, from: toClock(from), to: toClock(to % DAY_MINUTES) })),
  );
  const add = () => setShifts([...shifts, { id: (shifts.at(-1)?.id ?? 0) + 1, from: '', to: '' }]);
  return (
    <Group label={names.hours} className="grid grid-cols-1 gap-2">
      {shifts.map(({ id, from, to }) => (
        <div key={id} className="flex items-center gap-2">
          <Input type="time" name="from" aria-label={names.from} required defaultValue={from} className="min-w-0" />–
          <Input type="time" name="to" aria-label={names.to} required defaultValue={to} className="min-w-0" />
          <IconButton
            icon={X}
            label={names.removeHours}
            disabled={shifts.length === 1}
            onClick={() => setShifts(shifts.filter((shift) => shift.id !== id))}
          />
        </div>
      ))}
      <Button
        look="quiet"
        icon={Plus}
        className="-ml-2 justify-self-start"
        disabled={shifts.length >= MOST_SHIFTS}
        onClick={add}
      >
        {names.addHours}
      </Button>
    </Group>
  );
}

/** A `site` with no id is a new one. */
export function SiteDialog({ site, onClose }: { site: Site; onClose: () => void }) {
  const { language } = useLocale();
  const words = useSettingsWords();
  const names = words.sites;
  const zones = useId();
  const save = useSave(
    (edit: SiteEdit) => (site.id ? put(`/api/settings/sites/${site.id}`, edit) : post('/api/settings/sites', edit)),
    onClose,
  );

  return (
    <Modal title={site.name || names.add} description={names.lead} onClose={onClose}>
      <ModalForm submit={words.save} saving={save} onSubmit={(field) => save.mutate(readSite(field))}>
        <div className="grid gap-4 sm:grid-cols-2">
          <Labelled label={words.name}>
            {(control) => (
              <Input {...control} name="name" maxLength={200} autoComplete="off" defaultValue={site.name} />
            )}
          </Labelled>
          <Labelled label={names.zone}>
            {(control) => <Input {...control} name="zone" list={zones} autoComplete="off" defaultValue={site.zone} />}
          </Labelled>
        </div>
        <datalist id={zones}>
          {Intl.supportedValuesOf('timeZone').map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
        <Group label={names.workdays} className="grid grid-cols-4 text-sm">
          {weekdays.map((day) => (
            <Checkbox
              key={day}
              name="workdays"
              value={day}
              label={weekdayName(day, language)}
              defaultChecked={site.workdays.includes(day)}
            />
          ))}
        </Group>
        <Hours hours={site.hours} />
        {(['holidays', 'makeUpDays'] as const).map((name) => (
          <Labelled
            key={name}
            label={names[name]}
            hint={name === 'holidays' ? names.daysHint : names.makeUpHint}
            optional
          >
            {(control) => (
              <TextArea
                {...control}
                name={name}
                defaultValue={site[name].join(', ')}
                // In a list, Enter starts a line and does not send the form.
                onKeyDown={(event) => event.key === 'Enter' && event.stopPropagation()}
                className="control max-h-32 tabular-nums"
              />
            )}
          </Labelled>
        ))}
      </ModalForm>
    </Modal>
  );
}
