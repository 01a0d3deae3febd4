// The parts of a card that reach beyond the desk: HTTP calls, cached reads and probes.
import Type, { type Static } from 'typebox';

export const closed = { additionalProperties: false };
export const Identifier = Type.String({
  pattern: '^[a-z][a-z0-9_]*$',
  patternErrorMessage: 'small letters, digits and _, such as order_lunch',
});
const Fields = Type.Record(Type.String(), Type.Union([Type.String(), Type.Number(), Type.Boolean()]));

export const httpDefaults = { seconds: 10, max_kilobytes: 256 };

const Host = Type.String({
  pattern: '^([a-z0-9][a-z0-9.-]*|\\[[0-9a-f:]+\\])(:\\d{1,5})?$',
  patternErrorMessage: 'a host in small letters, with no https://, path or *, such as api.example.com',
});
export const Hosts = Type.Array(Host, {
  description: 'Where HTTP calls and their redirects may go: api.example.com, or with a port, hr.internal:8443.',
});

// No name has two underscores together, so each variable of the environment belongs to exactly one skill.
const SecretName = Type.String({
  pattern: '^[A-Z][A-Z0-9]*(_[A-Z0-9]+)*$',
  patternErrorMessage: "the secret's name in capitals, such as API_TOKEN",
});
export const SecretNames = Type.Array(SecretName, {
  description: 'TOKEN, in the skill order_permit, is read from the variable SKILL_ORDER_PERMIT__TOKEN.',
});

const HttpCall = Type.Object(
  {
    method: Type.Optional(Type.Enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE'], { description: 'GET, when absent.' })),
    url: Type.String({ description: 'Here and below, {name} is an argument and {secrets.NAME} is a secret.' }),
    query: Type.Optional(Fields),
    headers: Type.Optional(Type.Record(Type.String(), Type.String(), { propertyNames: { pattern: '^[\\w-]+$' } })),
    body: Type.Optional(Type.Unknown({ description: 'Sent as JSON.' })),
    form: Type.Optional({ ...Fields, description: 'Sent as a form, in place of `body`.' }),
    reads: Type.Optional(Type.Boolean({ description: 'This POST changes nothing, as a search does.' })),
    accept: Type.Optional(
      Type.Array(Type.Integer({ minimum: 300, maximum: 499 }), {
        description: 'Statuses besides 2xx that are an answer and not a failure, such as 404.',
      }),
    ),
    returns: Type.Optional(
      Type.Record(Type.String(), Type.Unknown(), { description: "A JSON Schema for a 2xx reply's body." }),
    ),
    example: Type.Optional(Type.Unknown({ description: 'The body that tests get, since they send nothing.' })),
    seconds: Type.Optional(Type.Number({ minimum: 0.1, maximum: 30, default: httpDefaults.seconds })),
    max_kilobytes: Type.Optional(Type.Integer({ minimum: 1, maximum: 1_024, default: httpDefaults.max_kilobytes })),
  },
  closed,
);

const HttpCalls = Type.Record(Type.String(), HttpCall, {
  propertyNames: Identifier,
  description: "The card's own calls. A step makes one with `call: http.NAME`, and gets `status` and `body`.",
});

export const StepCache = Type.Object(
  { seconds: Type.Integer({ minimum: 1, maximum: 86_400 }) },
  { ...closed, description: 'Keeps the answer of a read for the person who asked, until this long or a write.' },
);

const ProbeStep = Type.Object(
  {
    call: Type.String({ description: 'A call of this card that only reads.' }),
    args: Type.Optional(Type.Record(Type.String(), Type.Unknown())),
    check: Type.Optional(Type.String({ description: 'A CEL expression about `result`, without ${}.' })),
  },
  closed,
);

const ProbeSteps = Type.Array(ProbeStep, {
  maxItems: 4,
  description: 'Reads that show whether the skill can work. While one fails, requests go to the fallback.',
});

/** Spread into the card's schema. */
export const outsideFields = {
  http: Type.Optional(HttpCalls),
  probe_steps: Type.Optional(ProbeSteps),
  data_version: Type.Optional(Type.Integer({ minimum: 0, description: 'Raise it to drop cached answers.' })),
};

export type HttpCall = Static<typeof HttpCall>;
export type StepCache = Static<typeof StepCache>;
export type ProbeStep = Static<typeof ProbeStep>;

/** As much of a card, or of a skill, as its own calls depend on. */
export interface OutsideCard {
  name: string;
  version: string;
  permissions: { tools?: string[]; hosts?: string[]; secrets?: string[] };
  http?: Record<string, HttpCall>;
  probe_steps?: ProbeStep[];
  data_version?: number;
  /** The text of run.js. */
  code?: string;
}
