import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const command = join(import.meta.dirname, '../../dist/server/cli/main.js');

interface DeskOptions {
  demo: boolean;
  skillsDir?: string;
  settings?: object;
}

/** Starts the built server on a free port, with scratch data, and gives the address that it prints. */
export async function startDesk({ demo, skillsDir = '', settings }: DeskOptions) {
  const folder = await mkdtemp(join(tmpdir(), 'deskhand-browser-'));
  // From another folder and without the caller's settings, so that it can never reach a real desk.
  const env = {
    ...process.env,
    ...{ HOST: '', PUBLIC_URL: '', MONGODB_URI: '', SKILLS_DIR: skillsDir, OPENAI_MODEL: '', SMTP_URL: '' },
    ...{ PORT: '0', DATA_DIR: folder, ENCODER_DIR: 'off', CHAT_RATE_LIMIT: '1000', LOG_LEVEL: 'error' },
    ...{ OIDC_ISSUER: '', OIDC_CLIENT_ID: '', PASSWORD_SIGN_IN: '' },
    ...settings,
  };
  const server = spawn(process.execPath, [command, 'start', ...(demo ? ['--demo'] : [])], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');

  async function stop() {
    server.kill();
    await ended;
    await rm(folder, { recursive: true, force: true });
  }

  const wanted = demo ? /http:\S+/ : /http:\S+\/join\/\S+/;
  for await (const line of createInterface(server.stdout)) {
    const [address] = line.match(wanted) ?? [];
    if (address) return { address, stop };
  }
  await stop();
  throw new Error('Deskhand ended before it printed its address.');
}
