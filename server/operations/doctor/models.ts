import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';

import { openEncoder } from '../../platform/encoder/encoder.ts';
import { model as encoderModel } from '../../platform/encoder/model.ts';
import { type ModelCall, openLanguageModel } from '../../platform/llm.ts';
import { cacheDir } from '../../platform/paths.ts';
import type { ModelSettings, Settings } from '../../platform/settings.ts';
import { type Finding, messageOf, off, ok, problem, warning } from './finding.ts';

export async function checkEncoder({ encoderDir: folder = join(cacheDir, 'encoder') }: Settings): Promise<Finding[]> {
  if (folder === 'off') return [off('ENCODER_DIR is off, so unusual wording is understood less well.')];
  const files = Object.values(encoderModel.files);
  const runtime = join('node_modules', encoderModel.runtime.name);
  const missing = [...files.map(({ path }) => path), runtime].find((path) => !existsSync(join(folder, path)));
  if (missing) {
    const advice =
      '`deskhand start` downloads it. Offline, copy the folder from another machine, or set ENCODER_DIR=off.';
    return [warning(`${join(folder, missing)} is missing.`, advice)];
  }

  for (const { path, sha256 } of files) {
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(join(folder, path))) hash.update(chunk);
    if (hash.digest('hex') === sha256) continue;
    return [problem(`${join(folder, path)} is damaged.`, 'Delete it, and the next start downloads it again.')];
  }

  const encoder = openEncoder(folder);
  try {
    await encoder.encode('Hello');
    return [ok(`The encoder in ${folder} is whole, and runs.`)];
  } catch (error) {
    const advice = `Delete ${join(folder, 'node_modules')}, and the next start installs it again.`;
    return [problem(`The encoder does not run: ${messageOf(error)}`, advice)];
  } finally {
    await encoder.close();
  }
}

export async function checkLanguageModel({ openai }: Settings): Promise<Finding[]> {
  if (!openai) return [off('OPENAI_MODEL is unset, so no text leaves this machine.')];
  if (!openai.baseUrl && !openai.apiKey) {
    return [problem('OPENAI_MODEL is set, but not where to find it.', 'Set OPENAI_BASE_URL or OPENAI_API_KEY.')];
  }
  const findings: Finding[] = [];
  for (const model of new Set([openai.model, ...Object.values(openai.byCategory)])) {
    findings.push(await tryModel({ ...openai, model }));
  }
  return findings;
}

async function tryModel(settings: ModelSettings): Promise<Finding> {
  const calls: ModelCall[] = [];
  await openLanguageModel(settings)({ cause: 'doctor', calls })({
    purpose: 'doctor',
    instructions: 'Say whether the message is a greeting.',
    data: { message: 'Hello' },
    schema: {
      type: 'object',
      properties: { greeting: { type: 'boolean' } },
      required: ['greeting'],
      additionalProperties: false,
    },
    read: (reply) => reply,
  });

  const { model, deadlineMilliseconds } = settings;
  const { outcome, status, milliseconds = 0 } = calls.at(-1) ?? {};
  if (outcome === 'ok') return ok(`${model} answered in ${Math.round(milliseconds)} ms.`);
  if (outcome === 'nonsense') return problem(`${model} did not answer in JSON.`, 'Choose a more capable model.');
  if (outcome === 'timeout') {
    const advice = 'Try again once the model has loaded, or raise OPENAI_DEADLINE_MS.';
    return problem(`${model} did not answer in ${deadlineMilliseconds} ms.`, advice);
  }
  if (!status) return problem(`The server of ${model} cannot be reached.`, 'Check OPENAI_BASE_URL.');
  const suspect = [401, 403].includes(status)
    ? 'OPENAI_API_KEY'
    : "the model's name, OPENAI_BASE_URL and that server's log";
  return problem(`The server of ${model} answered ${status}.`, `Check ${suspect}.`);
}
