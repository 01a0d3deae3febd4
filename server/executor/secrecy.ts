import type { Step } from '../registry/card-schema.ts';
import { expressionsOf } from '../registry/check-card.ts';
import { inputsRead } from '../registry/expression.ts';
import type { Skill } from '../registry/skill.ts';
import { isRecord } from './fields.ts';

export const redacted = '[redacted]';

/** A shorter value would be found inside every other word. */
const leastCharactersSought = 3;
const mostValuesSought = 200;

export const sensitiveSlotsOf = (skill?: Skill) => skill?.slots.filter(({ sensitive }) => sensitive) ?? [];

/** What one turn must keep out of its trace and its log: fields by name, and their values wherever they were copied. */
export class Secrecy {
  readonly #names = new Set<string>();
  readonly #values = new Set<string>();

  get isEmpty(): boolean {
    return this.#names.size === 0;
  }

  noteInputs(skill: Skill, inputs: Record<string, unknown>): void {
    for (const name of skill.sensitive ?? []) this.#names.add(name);
    for (const { name } of sensitiveSlotsOf(skill)) this.#names.add(name);
    this.noteFields(inputs);
  }

  /** An argument made from a sensitive input is sensitive, however an expression has changed it. */
  noteArguments({ args: templates = {} }: Pick<Step, 'args'>, args: Record<string, unknown>): void {
    if (this.isEmpty) return;
    for (const [name, template] of Object.entries(templates)) {
      const reads = [...expressionsOf(template, ['args'])].flatMap(({ source }) => inputsRead(source));
      this.noteFields(
        args[name],
        reads.some((input) => this.#names.has(input)),
      );
    }
    this.noteFields(args);
  }

  noteFields(value: unknown, isSensitive = false): void {
    if (this.isEmpty) return;
    if (typeof value === 'object' && value !== null) {
      for (const [name, child] of Object.entries(value)) this.noteFields(child, isSensitive || this.#names.has(name));
    } else if (isSensitive && (typeof value === 'number' || (typeof value === 'string' && value !== ''))) {
      this.#values.add(String(value));
    }
  }

  scrubText(text: string): string {
    if (this.#values.has(text)) return redacted;
    // Too many to look for in time, so no text is trusted.
    if (this.#values.size > mostValuesSought) return redacted;
    return [...this.#values]
      .filter(({ length }) => length >= leastCharactersSought)
      .sort((a, b) => b.length - a.length)
      .reduce((rest, value) => rest.replaceAll(value, redacted), text);
  }

  scrubFields(fields: Record<string, unknown>): Record<string, unknown> {
    const scrubbed = ([name, value]: [string, unknown]) => [name, this.#names.has(name) ? redacted : this.scrub(value)];
    return this.isEmpty ? fields : Object.fromEntries(Object.entries(fields).map(scrubbed));
  }

  scrub(value: unknown): unknown {
    if (this.isEmpty) return value;
    if (Array.isArray(value)) return value.map((item) => this.scrub(item));
    if (isRecord(value)) return this.scrubFields(value);
    if (typeof value === 'number') return this.#values.has(String(value)) ? redacted : value;
    return typeof value === 'string' ? this.scrubText(value) : value;
  }
}
