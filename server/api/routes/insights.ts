import type { Route } from '../route.ts';
import type { Services } from '../services.ts';

export const insightRoutes = (_: Services): Route[] => [];
