// What the kit has, as its folders say.
import { readdirSync, readFileSync } from 'node:fs';

const modulesIn = (folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => file.slice(0, -'.ts'.length));

/** An element's entry is named after its tag. A game's entry imports its rules from its folder. */
export function elements() {
  return modulesIn('src')
    .filter((name) => name.includes('-'))
    .map((tag) => ({
      tag,
      className: tag.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase()),
      folder: /\.\/games\/([\w-]+)\//.exec(readFileSync(`src/${tag}.ts`, 'utf8'))?.[1],
    }));
}

export const games = () => elements().filter(({ folder }) => folder);

/** The languages besides English. */
export const languages = () => modulesIn('src/locales').filter((name) => /^(?!en)[a-z]{2}$/.test(name));
