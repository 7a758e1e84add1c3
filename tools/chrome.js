// Finds Chrome or Chromium, or else downloads one into the project's own folder. It installs nothing on the machine.
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];
const cacheDir = resolve('.cache/browsers');
const isRoot = process.getuid?.() === 0;

export const CHROME_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Chromium refuses to start its sandbox as root.
  ...(isRoot ? ['--no-sandbox'] : []),
];

export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

async function installed() {
  const downloaded = await getInstalledBrowsers({ cacheDir });
  return process.env.CHROME_PATH ?? onPath(NAMES) ?? USUAL_PLACES.find(existsSync) ?? downloaded[0]?.executablePath;
}

async function downloadForTesting() {
  console.log('No Chrome or Chromium found. Downloading Chrome for Testing into .cache/browsers.');
  try {
    const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
    return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
  } catch {
    console.error(
      'The download failed. Install Chrome or Chromium (on Debian: apt-get install chromium fonts-noto-color-emoji), or set CHROME_PATH to one.',
    );
    process.exit(1);
  }
}

export async function findChrome() {
  return (await installed()) ?? downloadForTesting();
}

/** Chrome, driven by Playwright. */
export async function launchChrome(flags = []) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: await findChrome(), args: [...CHROME_FLAGS, ...flags] });
}
