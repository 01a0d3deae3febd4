import type { SignInMethods } from '../../server/protocol/sign-in.ts';
import { useResource } from '../client/queries.ts';

export const useSignInMethods = () => useResource<SignInMethods>('/api/auth/methods');
