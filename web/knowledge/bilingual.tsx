import type { ReactNode } from 'react';
import type { Language, Localized } from '../../server/protocol/basics.ts';
import { Input, Labelled, TextArea } from '../ui/fields.tsx';
import { useLocale } from '../words/locale.ts';
import { useWords } from './words.ts';

interface Wanted {
  name: string;
  label: string;
  long?: boolean;
  value?: Partial<Localized>;
}

/** What `BilingualFields` collected under a name. */
export const inBoth = (field: (name: string) => string, name: string): Localized => ({
  en: field(`${name}.en`),
  zh: field(`${name}.zh`),
});

/** Each field in the writer's language and, folded away, in the other. */
export function BilingualFields({ fields }: { fields: Wanted[] }) {
  const names = useWords().outages;
  const { language: own } = useLocale();
  const other = own === 'en' ? 'zh' : 'en';

  function draw({ name, label, long, value }: Wanted, language: Language): ReactNode {
    const isOther = language === other;
    const defaultValue = isOther && value?.en === value?.zh ? '' : value?.[language];
    const shared = { name: `${name}.${language}`, lang: language, defaultValue };
    return (
      <Labelled key={name} label={isOther ? names.other(label) : label} optional={isOther}>
        {(control) =>
          long ? (
            <TextArea {...control} {...shared} maxLength={4_000} className="control max-h-48 min-h-16" />
          ) : (
            <Input {...control} {...shared} maxLength={200} />
          )
        }
      </Labelled>
    );
  }

  return (
    <>
      {fields.map((field) => draw(field, own))}
      <details open={fields.some(({ value }) => value?.en && value.zh && value.en !== value.zh)}>
        <summary className="w-fit rounded-sm text-muted text-sm hover:text-ink">{names.inOther}</summary>
        <div className="mt-3 grid gap-4">{fields.map((field) => draw(field, other))}</div>
      </details>
    </>
  );
}
