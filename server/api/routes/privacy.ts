import type { Route } from '../route.ts';
import type { Services } from '../services.ts';

export const privacyRoutes = (_: Services): Route[] => [];
