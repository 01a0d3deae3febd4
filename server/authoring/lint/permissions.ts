// A permission that nothing uses is one more thing for an operator to approve, and for a later version to inherit.
import type { Path } from '../../platform/schema.ts';
import { isListedHost } from '../../registry/own-calls.ts';
import { placeholdersIn, secretIn, templatesOf } from '../../registry/placeholders.ts';
import { stepsOf } from '../../registry/steps.ts';
import type { Remark, Subject } from './finding.ts';

export function* permissions({ skill }: Subject): Generator<Remark> {
  const { tools = [], hosts = [], secrets = [] } = skill.permissions;
  const steps = stepsOf(skill).map(({ step }) => step);
  const called = [steps, skill.preconditions, skill.confirm?.lookups, skill.probe_steps].flatMap((calls) =>
    (calls ?? []).map(({ call }) => call),
  );
  const unused = (path: Path, message: string): Remark => ({
    severity: 'warning',
    rule: 'unused-permission',
    path,
    message,
  });

  for (const [index, tool] of tools.entries()) {
    if (!called.includes(tool)) yield unused(['permissions', 'tools', index], `no step calls ${tool}`);
  }
  const http = Object.entries(skill.http ?? {});
  for (const [name] of http) {
    if (!called.includes(`http.${name}`) && !skill.code?.includes(name))
      yield unused(['http', name], 'no step makes this call');
  }
  for (const [index, host] of hosts.entries()) {
    if (http.some(([, { url }]) => isListedHost(new URL(url), [host]))) continue;
    yield unused(['permissions', 'hosts', index], `no call goes to ${host}; keep it only if a redirect does`);
  }
  const sent = http.flatMap(([, call]) => placeholdersIn(templatesOf(call)).map(secretIn));
  for (const [index, secret] of secrets.entries()) {
    if (!sent.includes(secret)) yield unused(['permissions', 'secrets', index], `no call sends ${secret}`);
  }
  const skills = steps.flatMap(({ skill, agent }) => skill ?? agent?.skills ?? []);
  for (const name of Object.keys(skill.dependencies ?? {})) {
    if (!skills.includes(name)) yield unused(['dependencies', name], `no step calls ${name}`);
  }
}
