// Firefox and WebKit as the system packages them, behind one small interface: open, reload, evaluate, type, close.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { fail } from '../../cpp/toolchain/run.mjs';
import { canInstallSystemPackages, findOnPath, installSystemPackages } from './chromium.mjs';

function need(find, ...packages) {
  if (!find() && canInstallSystemPackages()) installSystemPackages(...packages);
  return find() || fail(`install ${packages.join(', ')} (Debian's names), then run this command again`);
}

/** Calls `attempt` until it returns without throwing, for up to half a minute. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + 30_000; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function firefox() {
  const executablePath = need(() => findOnPath('firefox-esr', 'firefox'), 'firefox-esr');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async type(text) {
      for (const key of text) await page.keyboard.press({ '\t': 'Tab', '\n': 'Enter' }[key] ?? key);
    },
    close: () => browser.close(),
  };
}

function freePort() {
  const server = createServer();
  return new Promise((resolve) =>
    server.listen(0, '127.0.0.1', () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    }),
  );
}

const findMiniBrowser = () =>
  readdirSync('/usr/lib')
    .flatMap((folder) =>
      ['webkit2gtk-4.1', 'webkit2gtk-4.0', 'webkitgtk-6.0'].map((name) => `/usr/lib/${folder}/${name}/MiniBrowser`),
    )
    .find(existsSync);

async function webkit() {
  const isComplete = () => ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => findOnPath(name));
  const binary = need(() => isComplete() && findMiniBrowser(), 'webkit2gtk-driver', 'xvfb', 'xauth');
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
  driver.unref();
  process.once('exit', () => driver.exitCode === null && process.kill(-driver.pid));

  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => send('status', undefined, 'GET'));
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
  const session = `session/${(await send('session', { capabilities: { alwaysMatch } })).sessionId}`;
  return {
    open: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    type(text) {
      const keys = [...text].map((key) => ({ '\t': '\uE004', '\n': '\uE007' })[key] ?? key);
      const actions = keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return send(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    close: () => send(session, undefined, 'DELETE'),
  };
}

export const browsers = { Firefox: firefox, WebKit: webkit };
