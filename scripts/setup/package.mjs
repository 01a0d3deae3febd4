import { existsSync, readdirSync, rmSync } from 'node:fs';
import { relative } from 'node:path';

import { prepare } from './prepare.mjs';
import { fail, inClone } from './steps.mjs';

/** Behind npm's `prepare`, which it runs to make a package, from a git URL too, but also after `npm ci` in a clone. */
export async function preparePackage() {
  const { npm_command: command = '', npm_config_global: isGlobal, INIT_CWD: calledFrom = '.' } = process.env;
  const isOwnInstall =
    !['pack', 'publish'].includes(command) && !isGlobal && !relative(inClone(), calledFrom).startsWith('..');
  if (isOwnInstall) return;
  if (isLinkToTemporaryClone()) fail('To install Deskhand globally from git, add --install-links to the command.');
  await prepare({ web: true });
  removeLeftovers();
}

/** npm prepares a git URL by running itself in a clone. Under --global that installs a link, and the clone is deleted. */
function isLinkToTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: isFromGit, npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;
  return Boolean(isFromGit && isGlobal && !copies);
}

/** The compiler leaves behind what it built from a source that has since gone. */
function removeLeftovers() {
  for (const name of readdirSync(inClone('dist/server'), { recursive: true, encoding: 'utf8' })) {
    const source = inClone('server', name.replace(/\.js$/, '.ts'));
    if (/\.m?js$/.test(name) && !existsSync(source) && !existsSync(inClone('server', name)))
      rmSync(inClone('dist/server', name));
  }
}
