import type { OutsideCard } from '../../registry/outside-schema.ts';
import { Permanent } from '../errors-outside.ts';

/** The variables of the environment that hold skills' secrets, and no others. */
export type SecretVariables = Record<string, string>;

export interface Secrets {
  read(name: string): string;
  /** Takes the skill's secrets out of a text, in the spellings in which servers echo them. */
  hide(text: string): string;
}

const variableOf = (skill: string, secret: string) => `SKILL_${skill.toUpperCase()}__${secret}`;

export function secretsOf({ name: skill, permissions }: OutsideCard, variables: SecretVariables): Secrets {
  const values = new Map(permissions.secrets?.map((name) => [name, variables[variableOf(skill, name)]]));
  const known = [...values.values()].flatMap((value) => value || []).sort((a, b) => b.length - a.length);
  const echo = known.length > 0 ? new RegExp(known.flatMap(spellingsOf).map(escapedAnyhow).join('|'), 'gi') : undefined;
  return {
    read(name) {
      const value = values.get(name);
      if (!value) throw new Permanent('no_secret', `${variableOf(skill, name)} is not set`);
      return value;
    },
    hide: (text) => (echo ? text.replace(echo, '[secret]') : text),
  };
}

function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  // Within a longer text, base64 spells the same bytes in three ways, by where they start.
  const encoded = [0, 1, 2].flatMap((start) => {
    const whole = bytes.subarray(start, bytes.length - ((bytes.length - start) % 3));
    return [whole.toString('base64'), whole.toString('base64url')];
  });
  return [secret, ...new Set([bytes.toString('hex'), ...encoded].filter(({ length }) => length >= 8))];
}

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', ' ': '\\+' };

/** A pattern for a text in which any punctuation may be escaped as in a URL, JSON or HTML. */
const escapedAnyhow = (text: string) =>
  text.replace(/[^a-z0-9]/gi, (character) => {
    const code = character.charCodeAt(0);
    const unit = code.toString(16).padStart(4, '0');
    const percent = Buffer.from(character).toString('hex').replace(/../g, '%(?:25)?$&');
    const forms = [entities[character], `&#(?:x0*${code.toString(16)}|0*${code});`, percent, `\\\\u${unit}`];
    return `(?:${[...forms.filter(Boolean), `\\\\?\\u${unit}`].join('|')})`;
  });
