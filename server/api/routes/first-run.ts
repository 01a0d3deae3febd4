import type { Route } from '../route.ts';
import type { Services } from '../services.ts';

export const firstRunRoutes = (_: Services): Route[] => [];
