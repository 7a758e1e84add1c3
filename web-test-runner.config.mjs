// ENGINE is chromium (the default), firefox, webkit or firefox115. The tests play the built files in dist/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteerCore from 'puppeteer-core';
import { CHROME_FLAGS, findChrome, onPath } from './tools/chrome.js';
import { fileHost } from './tools/testing/file-host.js';
import { freePort } from './tools/testing/free-port.js';
import { inputPlugin } from './tools/testing/input-plugin.js';
import { LocalDriverLauncher } from './tools/testing/local-driver.js';

const engine = process.env.ENGINE ?? 'chromium';
const OLD_FIREFOX = resolve(process.env.FIREFOX_115 ?? '.cache/firefox-115');

const WEBKIT_SETTINGS = {
  // A garbage collection during an offline render leaves seconds of silence in it, one time in twenty.
  JSC_useGC: '0',
  // With no GPU, the compositor's thread can crash in Mesa's software renderer. No test here reads the screen.
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
};

const LAUNCHERS = {
  chromium: async () => chromeLauncher({ launchOptions: { executablePath: await findChrome(), args: CHROME_FLAGS } }),
  firefox: () =>
    chromeLauncher({
      puppeteer: puppeteerCore,
      launchOptions: { browser: 'firefox', executablePath: onPath(['firefox-esr', 'firefox']) },
    }),
  // It needs a display.
  webkit: () =>
    new LocalDriverLauncher({
      name: 'WebKit',
      program: 'WebKitWebDriver',
      capabilities: { browserName: 'MiniBrowser' },
      env: WEBKIT_SETTINGS,
    }),
  // The oldest browser that the kit supports. .ci/run installs it.
  firefox115: () =>
    new LocalDriverLauncher({
      name: 'Firefox 115',
      program: `${OLD_FIREFOX}/bin/geckodriver`,
      capabilities: {
        browserName: 'firefox',
        'moz:firefoxOptions': { binary: `${OLD_FIREFOX}/bin/FirefoxApp/firefox`, args: ['-headless'] },
      },
    }),
};

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** Leaves the counts and the errors for tools/test.js to add up. */
const countReporter = {
  onTestRunFinished({ sessions }) {
    const tests = sessions.flatMap(({ testResults }) => testsOf(testResults));
    const passed = tests.filter((test) => test.passed).length;
    const skipped = tests.filter((test) => test.skipped).length;
    const errors = [
      ...tests.filter(({ error }) => error).map(({ name, error }) => `${name}: ${error.message}`),
      ...sessions.flatMap(({ testFile, errors }) => errors.map(({ message }) => `${testFile}: ${message}`)),
    ];
    mkdirSync('reports', { recursive: true });
    writeFileSync(
      `reports/${engine}.json`,
      JSON.stringify({ passed, skipped, failed: tests.length - passed - skipped, errors }),
    );
  },
};

export default {
  // Most tests read `:state()`, which Firefox 115 does not have.
  files:
    engine === 'firefox115' ? 'test/{theme/colours,theme/brands,layout/matrix}.browser.js' : 'test/**/*.browser.js',
  nodeResolve: true,
  // Two engines may start at the same moment.
  port: await freePort(),
  // A second tab is hidden, and hidden games pause.
  concurrency: 1,
  browsers: [await LAUNCHERS[engine]()],
  plugins: [inputPlugin],
  middleware: [fileHost],
  reporters: [defaultReporter({ reportTestProgress: false }), countReporter],
  // @open-wc/testing brings a development build of Lit of its own, which says so.
  filterBrowserLogs: ({ args }) => !String(args[0]).includes('lit.dev/msg'),
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: Number(process.env.FILE_TIMEOUT_MS ?? 600_000),
  testFramework: { config: { timeout: 120_000 } },
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Tests</title><body><script type="module" src="${framework}"></script>`,
};
