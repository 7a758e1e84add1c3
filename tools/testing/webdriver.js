import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';

const KEYS = {
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

const LAUNCH_LIMIT_MS = 30_000;
const LAUNCHES = 3;

function freePort() {
  return new Promise((resolve) => {
    const probe = createServer().listen(0, '127.0.0.1', () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    });
  });
}

/** A Web Test Runner launcher that speaks W3C WebDriver, for the browsers that Puppeteer cannot drive. */
export class WebDriverLauncher {
  type = 'webdriver';
  concurrency = 1;
  /** Each running test file's address, by its id. */
  #active = new Map();
  #driver;
  #url;
  #session = '';
  #setup;

  constructor({ name, driver, env, capabilities = {} }) {
    this.name = name;
    this.#setup = { driver, env, capabilities };
  }

  async send(method, path, body, signal) {
    const response = await fetch(this.#url + this.#session + path, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
      signal,
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${this.name}: ${value.error} ${value.message}`);
    return value;
  }

  async initialize() {
    const port = await freePort();
    this.#url = `http://127.0.0.1:${port}`;
    const { driver, env } = this.#setup;
    this.#driver = spawn(driver, [`--port=${port}`], { stdio: 'ignore', env: { ...process.env, ...env } });
    for (let tries = 0; tries < 100 && !(await this.send('GET', '/status').catch(() => {})); tries++) await wait(100);
  }

  /** WebKit's driver now and then never answers, before any test is loaded. It is then started again. */
  async #launch() {
    const body = { capabilities: { alwaysMatch: this.#setup.capabilities } };
    for (let launch = 1; ; launch++) {
      try {
        return (await this.send('POST', '/session', body, AbortSignal.timeout(LAUNCH_LIMIT_MS))).sessionId;
      } catch (error) {
        if (error.name !== 'TimeoutError' || launch === LAUNCHES) throw error;
        console.log(`${this.name} did not open, so its driver is started again.`);
        await this.stop();
        await this.initialize();
      }
    }
  }

  /** Each test file gets a new browser, which frees what was never collected. */
  async startSession(id, url) {
    this.#active.set(id, url);
    this.#session = `/session/${await this.#launch()}`;
    await this.send('POST', '/window/rect', { width: 1100, height: 900 });
    await this.send('POST', '/url', { url });
  }

  isActive(id) {
    return this.#active.has(id);
  }

  /** A crashed page has no address. Given its first, the runner reports the crash; given an error, it quits in silence. */
  getBrowserUrl(id) {
    return this.send('GET', '/url').catch(() => this.#active.get(id));
  }

  async stopSession(id) {
    this.#active.delete(id);
    await this.send('DELETE', '').finally(() => (this.#session = ''));
    return { errors: [] };
  }

  async stop() {
    if (this.#session) await this.send('DELETE', '').catch(() => {});
    this.#driver?.kill();
  }

  /** The same steps as the `input` command takes: see input-plugin.js. */
  input(steps) {
    const isKey = ([kind]) => kind.startsWith('key');
    const actions = steps.map(([type, first, y]) => {
      if (type === 'pointerMove') return { type, x: first, y, duration: 0 };
      return type.startsWith('key') ? { type, value: KEYS[first] ?? first } : { type, button: 0 };
    });
    const source = isKey(steps[0])
      ? { type: 'key', id: 'keys' }
      : { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' } };
    return this.send('POST', '/actions', { actions: [{ ...source, actions }] });
  }
}
