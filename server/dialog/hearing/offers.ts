// Buttons that the assistant has just put forward. They can also be answered in words, for one turn.
import { fold } from '../../language/fold.ts';
import type { Choice } from '../../protocol/chat.ts';
import { numbered, spelledOut } from '../saying/view-text.ts';
import type { Turn } from '../turn.ts';
import { isOnly } from './cues.ts';

/** An option given by its number or its label, as a client without buttons must. */
export function pickedOption<Option extends { label: string }>(text: string, options: Option[]): Option | undefined {
  if (options.length === 0) return undefined;
  const said = fold(text.trim()).replace(/[.。)]$/, '');
  return /^[1-9]$/.test(said) ? options[Number(said) - 1] : options.find(({ label }) => fold(label) === said);
}

export function pickedOffer({ offer }: Turn, text: string): Choice | undefined {
  if (!offer) return undefined;
  const [yes, no] = offer.isYesOrNo ? offer.choices : [];
  if (yes && (isOnly('yes', text) || isOnly('helped', text))) return yes;
  if (no && (isOnly('no', text) || isOnly('notHelped', text))) return no;
  return pickedOption(text, offer.choices);
}

/** Asks which skill `text` was meant for. */
export function offerSkills(turn: Turn, question: string, text: string, options: Choice[], actions: Choice[] = []) {
  const choices = [...options, ...actions];
  turn.state.offer = { text, choices };
  turn.say({
    type: 'clarification',
    ...spelledOut(question, numbered(choices)),
    options,
    ...(actions.length > 0 && { actions }),
  });
}
