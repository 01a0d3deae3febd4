import { loadLibrary } from '../../authoring/library.ts';
import { replayTrace } from '../../authoring/replay.ts';
import type { StepTrace } from '../../executor/trace.ts';
import { settingsFor } from './place.ts';
import { type CommonOptions, indented, type Report, table } from './report.ts';
import { onStoredDesk } from './stored-desk.ts';

export async function replay(
  id: string,
  options: CommonOptions & { demo?: boolean; files?: boolean },
): Promise<Report> {
  const settings = settingsFor(options);
  const registry = loadLibrary(settings.skillsDir);
  const data = await onStoredDesk(settings, options.demo, (desk) =>
    replayTrace(desk, registry, id.trim(), options.files),
  );

  const { at, route, runs } = data;
  const scores = route?.candidates.map(({ skill, score }) => `${skill} ${score.toFixed(2)}`).join(', ');
  const lines = [
    `Trace ${data.traceId}, ${at.toISOString()}`,
    ...(route ? [`Routed by ${route.stage}: ${scores}`] : []),
    ...(runs.length === 0 ? ['No skill ran.'] : []),
    ...runs.flatMap(({ saved, trace, reply, differences }) => [
      '',
      `${saved.skill} ${options.files ? 'as on disk' : saved.version}: ${[trace.status, trace.error].filter(Boolean).join(', ')}`,
      ...indented([
        ...Object.entries(saved.slots).map(
          ([name, { value, source }]) => `${name} = ${JSON.stringify(value)} (${source})`,
        ),
        ...table(trace.steps.map(rowOf)),
        ...(reply ? [`> ${reply}`] : []),
        ...(differences.length > 0 ? differences.map((each) => `Differs: ${each}`) : ['The same as the saved run.']),
      ]),
    ]),
  ];
  return { data, lines, failed: runs.some(({ differences }) => differences.length > 0) };
}

const rowOf = ({ phase, tool, outcome, args }: StepTrace) => [phase, tool, outcome, JSON.stringify(args)];
