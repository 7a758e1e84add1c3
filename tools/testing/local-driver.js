import { spawn } from 'node:child_process';
import { WebdriverLauncher } from '@web/test-runner-webdriver';
import waitPort from 'wait-port';
import { freePort } from './free-port.js';

const LAUNCH_LIMIT_MS = 30_000;
const LAUNCHES = 3;
/** No request is repeated, since a key or a click must never be sent twice. */
const CONNECTION = {
  hostname: '127.0.0.1',
  connectionRetryCount: 0,
  connectionRetryTimeout: LAUNCH_LIMIT_MS,
  logLevel: 'silent',
};

/**
 * Web Test Runner's WebDriver launcher, for the browsers that Puppeteer cannot drive. This starts the driver's program, and
 * gives each test file a new browser, which frees what was never collected.
 */
export class LocalDriverLauncher extends WebdriverLauncher {
  #setup;
  #program;

  constructor({ capabilities, ...setup }) {
    super({ ...CONNECTION, capabilities: { ...capabilities, 'wdio:enforceWebDriverClassic': true } });
    this.#setup = setup;
  }

  async initialize(config) {
    await super.initialize(config);
    this.name = this.#setup.name;
  }

  async startSession(id, url) {
    await this.#launch();
    await this.driver.setWindowRect(null, null, 1100, 900);
    await super.startSession(id, url);
  }

  /** A page that has crashed cannot be asked for its coverage, and has been reported already. */
  async stopSession(id) {
    await super.stopSession(id).catch(() => {});
    await this.stop();
    return {};
  }

  async stop() {
    await super.stop();
    this.driver = this.driverManager = this.__managerPromise = undefined;
    this.#program?.kill();
  }

  /** WebKit's driver now and then never opens a browser, before any test is loaded. It is then started again. */
  async #launch() {
    const { name, program, env } = this.#setup;
    for (let launch = 1; ; launch++) {
      const port = (this.options.port = await freePort());
      this.#program = spawn(program, [`--port=${port}`], { stdio: 'ignore', env: { ...process.env, ...env } });
      try {
        await waitPort({ host: CONNECTION.hostname, port, timeout: LAUNCH_LIMIT_MS, interval: 50, output: 'silent' });
        return await this.ensureManagerInitialized();
      } catch (error) {
        await this.stop();
        if (launch === LAUNCHES) throw error;
        console.log(`${name} did not open, so its driver is started again. ${error.message}`);
      }
    }
  }
}
