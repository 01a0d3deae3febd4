import { openMailer } from '../../platform/mail.ts';
import { checkProvider } from '../../platform/oidc.ts';
import type { Settings } from '../../platform/settings.ts';
import { type Finding, messageOf, off, ok, problem, warning } from './finding.ts';

export async function checkSettings({ publicUrl }: Settings): Promise<Finding[]> {
  if (!publicUrl) {
    const advice = 'Set it to the address that people open, before you invite anyone.';
    return [warning('PUBLIC_URL is unset, so links work only on this machine.', advice)];
  }
  if (publicUrl.startsWith('http:')) {
    const advice = 'Put a proxy with TLS in front: see docs/administrator.md.';
    return [warning('PUBLIC_URL is not https, so passwords cross the network in the clear.', advice)];
  }
  return [ok(`Every value is valid. People reach the desk at ${publicUrl}.`)];
}

export async function checkMail(settings: Settings): Promise<Finding[]> {
  const mailer = openMailer(settings, settings.publicUrl ?? 'http://localhost');
  if (!mailer) return [off('SMTP_URL is unset, so people are told only in the chat.')];
  try {
    await mailer.verify();
    return [ok(`${mailer.server} accepts our connection. Mail will come from ${mailer.from}.`)];
  } catch (error) {
    const advice = 'Check the host, port and password in SMTP_URL. Port 465 takes smtps://, and 25 or 587 smtp://.';
    return [problem(`${mailer.server} did not accept our connection: ${messageOf(error)}`, advice)];
  }
}

export async function checkSingleSignOn({ oidc }: Settings): Promise<Finding[]> {
  if (!oidc) return [off('OIDC_ISSUER is unset, so people sign in with passwords.')];
  try {
    await checkProvider(oidc);
    return [ok(`${oidc.issuer} answers as a provider. Only a sign-in tries the client's id and secret.`)];
  } catch (error) {
    const advice =
      'Check that OIDC_ISSUER is exactly the issuer that your provider names, and can be reached from here.';
    return [problem(`${oidc.issuer} does not answer as a provider: ${messageOf(error)}`, advice)];
  }
}
