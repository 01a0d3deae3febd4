import { type Catalog, type CatalogParts, openCatalog } from '../catalog/catalog.ts';
import type { Encoder } from '../platform/encoder/encoder.ts';
import { installEncoder, openEncoder } from '../platform/encoder/encoder.ts';
import type { LanguageModel } from '../platform/llm.ts';
import { cacheDir, packagePath } from '../platform/paths.ts';
import type { ModelSettings, Settings } from '../platform/settings.ts';
import { loadRegistry, withFiles } from '../registry/load.ts';
import type { Registry } from '../registry/registry.ts';
import { isRouted } from '../registry/skill.ts';
import type { SkillFiles } from '../registry/skill-files.ts';
import { describeProblem } from '../registry/yaml-file.ts';
import { createRouter } from '../router/router.ts';
import type { Router, RouterSource } from '../router/types.ts';
import { tools } from '../tools/tools.ts';

export type UnderstandingSettings = Pick<Settings, 'skillsDir' | 'encoderDir' | 'openai'>;

/** The packs and the router trained from them. It needs no database, and many desks can share one. */
export interface Understanding {
  registry: Registry;
  router: Router;
  encoder?: Encoder;
  model?: LanguageModel;
  /** Present when the skills are a desk's. `registry` and `router` then change, so read them at each use. */
  catalog?: Catalog;
  /** What an operator should put right. */
  warnings: string[];
  close(): Promise<void>;
}

const withoutEncoder = 'Running without the sentence encoder, so unusual wording is understood less well.';

/** All that an understanding is made from, before any training. */
export type Groundwork = Omit<Understanding, 'router' | 'catalog'>;

export const packRoots = ({ skillsDir }: Pick<Settings, 'skillsDir'>) => [
  packagePath('skills'),
  ...(skillsDir ? [skillsDir] : []),
];

export async function loadGroundwork(settings: UnderstandingSettings): Promise<Groundwork> {
  const registry = loadRegistry(packRoots(settings), tools);
  const warnings = registry.problems.map(describeProblem);

  let encoder: Encoder | undefined;
  if (settings.encoderDir !== 'off') {
    const { folder, reason } = await installEncoder({ folder: settings.encoderDir });
    if (folder) encoder = openEncoder(folder);
    else warnings.push(`${withoutEncoder} ${reason}`);
  }
  const model = settings.openai && (await modelFor(settings.openai, registry, warnings));
  return { registry, encoder, model, warnings, close: async () => encoder?.close() };
}

/** The skills as their files have them, whatever any desk has approved or switched off. */
export async function loadUnderstanding(settings: UnderstandingSettings): Promise<Understanding> {
  const groundwork = await loadGroundwork(settings);
  const router = await trainRouter(groundwork, routerSource(groundwork.registry));
  return {
    ...groundwork,
    router,
    async close() {
      await router.close();
      await groundwork.close();
    },
  };
}

/** The skills as a desk has them, kept up to date. Closing it leaves the groundwork open. */
export async function goLive(
  groundwork: Groundwork,
  parts: CatalogParts,
): Promise<Understanding & { catalog: Catalog }> {
  const { registry, encoder, model, warnings } = groundwork;
  const train = (source: RouterSource) => trainRouter({ encoder, warnings }, source);
  const catalog = await openCatalog(registry, { sourceOf: routerSource, train }, parts);
  const firstProblems = registry.problems.map(describeProblem);
  return {
    encoder,
    model,
    catalog,
    get warnings() {
      const problems = catalog.stable().registry.problems.map(describeProblem);
      return [...problems, ...catalog.heldBack(), ...warnings.filter((each) => !firstProblems.includes(each))];
    },
    get registry() {
      return catalog.stable().registry;
    },
    get router() {
      return catalog.stable().router;
    },
    close: catalog.close,
  };
}

/**
 * What `live` would be with some skills added, replaced or left out. Nothing goes live, and closing it leaves `live`
 * open. Files with a problem are left out, and `registry.problems` says why.
 */
export async function candidateUnderstanding(
  live: Groundwork,
  { files = [], without = [] }: { files?: SkillFiles[]; without?: string[] },
): Promise<Understanding> {
  const registry = withFiles(live.registry.without(without), files, tools);
  const { encoder, model } = live;
  const groundwork = { registry, encoder, model, warnings: registry.problems.map(describeProblem) };
  const router = await trainRouter(groundwork, routerSource(registry));
  await router.trained;
  return { ...groundwork, router, close: router.close };
}

function trainRouter(
  { encoder, warnings }: Pick<Groundwork, 'encoder' | 'warnings'>,
  source: RouterSource,
): Promise<Router> {
  const onError = (error: unknown) => warnings.push(`${withoutEncoder} It failed: ${error}`);
  return createRouter(source, { encoder, cacheDir, onError });
}

async function modelFor(settings: ModelSettings, { skills }: Registry, warnings: string[]) {
  // With neither, a local server's address was forgotten, and messages must not go to OpenAI by accident.
  if (!settings.baseUrl && !settings.apiKey) {
    warnings.push('Running without a language model: OPENAI_MODEL needs OPENAI_BASE_URL or OPENAI_API_KEY.');
    return undefined;
  }
  for (const name of Object.keys(settings.byCategory)) {
    if (!skills.some(({ category }) => category === name))
      warnings.push(`OPENAI_MODEL_BY_CATEGORY names "${name}", which is the category of no skill.`);
  }
  const { openLanguageModel } = await import('../platform/llm.ts');
  return openLanguageModel(settings);
}

export const routerSource = ({ skills, noSkill, wordGroups, combinations }: Registry): RouterSource => ({
  skills: skills.filter(isRouted).map(({ name, title, description, roles, slots, trigger = [], examples }) => ({
    name,
    title,
    description,
    roles: [...roles],
    slotTypes: Object.fromEntries(slots.map((slot) => [slot.name, slot.type])),
    required: slots.filter((slot) => slot.required).map((slot) => slot.name),
    trigger,
    examples,
  })),
  noSkill,
  wordGroups,
  combinations,
});
