// For people who cannot sign in. Each answer is the same, and as quick, whoever is named.
import { ForgottenPassword, RecoveryRequest } from '../../protocol/sign-in-requests.ts';
import { forAnyone, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { mailForgottenLink } from '../sign-in/invitations.ts';
import { mailIsOff } from '../sign-in/link-mail.ts';
import { passwordsAreOff } from '../sign-in/passwords.ts';
import { requestRecovery } from '../sign-in/recovery.ts';
import { validator } from '../validate.ts';

const readForgotten = validator(ForgottenPassword);
const readRecovery = validator(RecoveryRequest);

export const lockedOutRoutes = ({ desk, signIn, publicUrl, log }: Services): Route[] => [
  forAnyone('POST /api/auth/forgotten', async ({ request, response }) => {
    if (!signIn.methods.passwords) throw passwordsAreOff();
    if (!signIn.methods.mail) throw mailIsOff();
    const [email, address] = [readForgotten(request.body).email.toLowerCase(), request.ip ?? ''];
    const { byAddress, byAccount } = signIn.allowances.forgotten;
    await byAddress.spend(address);
    await byAccount.spend(email);
    // The answer leaves before the address is looked up.
    response.json({});
    await mailForgottenLink(desk, email, address, publicUrl).catch((err) =>
      log.error({ err }, 'Could not queue the mail for a forgotten password'),
    );
    return undefined;
  }),

  forAnyone('POST /api/auth/recovery', async ({ request }) => {
    const [recovery, address] = [readRecovery(request.body), request.ip ?? ''];
    const { byAddress, byAccount, inAll } = signIn.allowances.recovery;
    await byAddress.spend(address);
    await byAccount.spend(recovery.email.toLowerCase());
    await inAll.spend('desk');
    await requestRecovery(desk, recovery, address);
    return {};
  }),
];
