// What a ticket can be found by.
import { withTerms } from '../search/terms.ts';
import type { EventRecord, Ticket, TicketRecord } from './record.ts';

type Form = Pick<Ticket, '_id' | 'formerKeys' | 'title' | 'forPerson' | 'details' | 'description'>;
type Terms = Pick<TicketRecord, 'publicTerms' | 'allTerms'>;

export const termsOfForm = ({ _id, formerKeys, title, forPerson, details, description }: Form) =>
  withTerms([], [_id, ...formerKeys, title, forPerson?.name, ...Object.values(details), description].join(' '));

export function termsAfter({ publicTerms, allTerms }: Terms, event: EventRecord): Terms {
  const title = event.type === 'edited' ? event.to.title : '';
  const words = [title, event.text, ...(event.files ?? []).map((file) => file.name)].join(' ');
  return {
    publicTerms: event.internal ? publicTerms : withTerms(publicTerms, words),
    allTerms: withTerms(allTerms, words),
  };
}

export function termsFromScratch(ticket: Form, events: EventRecord[]): Terms {
  const terms = termsOfForm(ticket);
  return events.reduce(termsAfter, { publicTerms: terms, allTerms: terms });
}
