import type { Route } from '../route.ts';
import type { Services } from '../services.ts';

export const draftRoutes = (_: Services): Route[] => [];
