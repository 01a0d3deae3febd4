import type { Span } from '../../../language/match.ts';
import { findPeriod } from '../../../language/periods.ts';
import { findBeneficiary } from '../beneficiary.ts';
import { findMentions } from '../mentions.ts';
import type { Form, Message } from '../message.ts';
import type { ReadingContext } from '../reading.ts';
import { findName } from './name.ts';

/** Where a message gives the form's periods, choices and names, which are neither its reason nor words to search for. */
export function otherValues(form: Form, message: Message, context: ReadingContext): Span[] {
  return form.slots.flatMap(({ type, vocabulary }): Span | Span[] => {
    if (type === 'period') return findPeriod(message.text, context) ?? [];
    if (type === 'person' && !vocabulary) return findBeneficiary(form, message) ?? [];
    if (vocabulary?.take === 'name') return findName(vocabulary, message) ?? [];
    return type === 'enum' && vocabulary ? findMentions(vocabulary, message.folded) : [];
  });
}
