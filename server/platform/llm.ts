// The one way to a language model. A question gets a checked answer within the deadline, or none; it never throws.
import { createHash } from 'node:crypto';
import { BrokenCircuitError, bulkhead, CircuitState, ConsecutiveBreaker, circuitBreaker, handleAll } from 'cockatiel';
import { LRUCache } from 'lru-cache';
import OpenAI, { APIError } from 'openai';
import { type Ignore, jsonIn, Nonsense } from './llm-reply.ts';
import type { Logger } from './log.ts';
import type { ModelSettings } from './settings.ts';

export interface Question<Value> {
  /** Names the call in traces and logs. */
  purpose: string;
  /** The skill category, which may have a model of its own. */
  category?: string;
  /** A skill's own model, which comes before its category's. */
  model?: string;
  instructions: string;
  /** What people wrote, with secrets masked. It is sent as JSON, apart from the instructions. */
  data: { message: string; [more: string]: unknown };
  schema: Record<string, unknown>;
  /** Servers may ignore the schema, so this checks the reply. It throws `Nonsense` to ask for a repair. */
  read(reply: unknown, ignore: Ignore): Value;
}

/** One request to the server, or the reason why none was made. It holds nothing that anyone wrote. */
export interface ModelCall {
  purpose: string;
  model: string;
  outcome: 'ok' | 'nonsense' | 'failed' | 'timeout' | 'busy' | 'resting';
  milliseconds: number;
  status?: number;
  inputTokens?: number;
  outputTokens?: number;
  /** The names of the reply's parts that were left out. */
  ignored?: string[];
}

export interface Occasion {
  /** A question asked again for the same cause gets the first answer, or the first failure, with no new call. */
  cause: string;
  /** The calls behind the answer are added here. */
  calls: ModelCall[];
  log?: Logger;
}

export type Ask = <Value>(question: Question<Value>) => Promise<Value | undefined>;
export type LanguageModel = (occasion: Occasion) => Ask;

const failuresBeforeRest = 3;
const restMilliseconds = 30_000;
const waitingPerSlot = 4;
const mostOutputTokens = 1_000;
const mostIgnored = 20;
/** What a server answers when it does not know a parameter. */
const rejections = [400, 422, 501];

type Messages = OpenAI.ChatCompletionMessageParam[];

/** One model of the server, and what has been learnt about it. */
const channelTo = (model: string) => ({
  model,
  breaker: circuitBreaker(handleAll, {
    halfOpenAfter: restMilliseconds,
    breaker: new ConsecutiveBreaker(failuresBeforeRest),
  }),
  rejectsOptions: false,
});

interface Exchange {
  client: OpenAI;
  channel: ReturnType<typeof channelTo>;
  question: Question<unknown>;
  deadline: AbortSignal;
  calls: ModelCall[];
}

export function openLanguageModel(settings: ModelSettings): LanguageModel {
  const client = clientFor(settings);
  const main = channelTo(settings.model);
  const channels = new Map(Object.entries(settings.byCategory).map(([name, model]) => [name, channelTo(model)]));
  const slots = bulkhead(settings.concurrency, settings.concurrency * waitingPerSlot);
  const recent = new LRUCache<string, ReturnType<typeof consult>>({ max: 2_000, ttl: 10 * 60_000 });

  const named = new LRUCache<string, Exchange['channel']>({ max: 1_000, memoMethod: channelTo });

  async function consult(question: Question<unknown>, log?: Logger) {
    const channel = question.model ? named.memo(question.model) : (channels.get(question.category ?? '') ?? main);
    const deadline = AbortSignal.timeout(settings.deadlineMilliseconds);
    const calls: ModelCall[] = [];
    const attempt = () => {
      // While one question tries out a server that was down, the others do not wait for it.
      if (channel.breaker.state === CircuitState.HalfOpen) throw new BrokenCircuitError();
      return channel.breaker.execute(() => converse({ client, channel, question, deadline, calls }));
    };
    const reply = await slots.execute(attempt, deadline).catch((error) => {
      const outcome = error instanceof BrokenCircuitError ? 'resting' : 'busy';
      if (calls.length === 0) calls.push({ purpose: question.purpose, model: channel.model, outcome, milliseconds: 0 });
    });
    for (const call of calls) log?.[call.outcome === 'ok' ? 'info' : 'warn'](call, 'Language model call');
    return { reply, calls };
  }

  return ({ cause, calls, log }) =>
    async (question) => {
      const key = createHash('sha256').update(`${cause}\n${question.purpose}\n${question.data.message}`).digest('hex');
      const consulting = recent.get(key) ?? consult(question, log);
      recent.set(key, consulting);
      const { reply, calls: made } = await consulting;
      calls.push(...made);
      // Read afresh, because a remembered reply must fit the conversation as it is now.
      const reading = reply === undefined ? undefined : read(question, reply);
      return reading?.value;
    };
}

const clientFor = ({ baseUrl, apiKey }: ModelSettings) =>
  new OpenAI({
    baseURL: baseUrl ?? null,
    // The package insists on a key, which a local server does not have.
    ...(apiKey ? { apiKey } : { apiKey: 'none', defaultHeaders: { Authorization: null } }),
    maxRetries: 0,
    logLevel: 'off',
    fetchOptions: { redirect: 'error' },
  });

export const openingMessages = ({ instructions, schema, data }: Question<unknown>): Messages => [
  {
    role: 'system',
    content: `${instructions}\n\nReply with one JSON object in this schema:\n${JSON.stringify(schema)}`,
  },
  { role: 'user', content: JSON.stringify(data) },
];

/** A reply that the question can read, after at most one repair. It throws only when the server fails. */
async function converse(exchange: Exchange): Promise<string | undefined> {
  const messages = openingMessages(exchange.question);
  const first = await sendAsAccepted(exchange, messages);
  if (!first.fault) return first.reply;
  const second = await sendAsAccepted(exchange, [
    ...messages,
    { role: 'assistant', content: first.reply || '…' },
    { role: 'user', content: `${first.fault} Reply again, with only the JSON object.` },
  ]);
  return second.fault ? undefined : second.reply;
}

/** Some servers reject a schema, a temperature or a token limit. They get bare messages from then on. */
async function sendAsAccepted(exchange: Exchange, messages: Messages) {
  const { channel, question } = exchange;
  if (channel.rejectsOptions) return send(exchange, { messages });
  try {
    return await send(exchange, {
      messages,
      temperature: 0,
      max_tokens: mostOutputTokens,
      response_format: {
        type: 'json_schema',
        json_schema: { name: question.purpose, strict: true, schema: question.schema },
      },
    });
  } catch (error) {
    if (!(error instanceof APIError && rejections.includes(error.status))) throw error;
    const answer = await send(exchange, { messages });
    channel.rejectsOptions = true;
    return answer;
  }
}

async function send(
  { client, channel: { model }, question, deadline, calls }: Exchange,
  body: Omit<OpenAI.ChatCompletionCreateParamsNonStreaming, 'model'>,
) {
  const started = performance.now();
  const record = (call: Omit<ModelCall, 'purpose' | 'model' | 'milliseconds'>) =>
    calls.push({ purpose: question.purpose, model, milliseconds: Math.round(performance.now() - started), ...call });
  try {
    const { choices, usage } = await client.chat.completions.create({ model, ...body }, { signal: deadline });
    const reply = String(choices[0]?.message.content ?? '');
    const { fault, ignored } = read(question, reply);
    record({
      outcome: fault ? 'nonsense' : 'ok',
      ...(usage && { inputTokens: Number(usage.prompt_tokens), outputTokens: Number(usage.completion_tokens) }),
      ...(ignored.length > 0 && { ignored }),
    });
    return { reply, fault };
  } catch (error) {
    // A server's own words may quote the message, so only its status is kept.
    record({
      outcome: deadline.aborted ? 'timeout' : 'failed',
      ...(error instanceof APIError && { status: error.status }),
    });
    throw error;
  }
}

function read<Value>(question: Question<Value>, reply: string): { value?: Value; fault?: string; ignored: string[] } {
  const ignored: string[] = [];
  const ignore = (name: string) => {
    // The model chose the name, and may have put the person's words in it.
    if (ignored.length < mostIgnored) ignored.push(/^[a-z_]{1,40}$/i.test(name) ? name : '(text)');
  };
  try {
    return { value: question.read(jsonIn(reply), ignore), ignored };
  } catch (error) {
    if (!(error instanceof Nonsense)) throw error;
    return { fault: error.message, ignored };
  }
}
