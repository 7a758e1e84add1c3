// An example names its author's files and servers. Where it runs on the site, these take their place.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';

/** A file in demo/samples/ or demo/assets/ with the same name: a picture as SVG, and a deck as CSV. */
function sampleFor(address) {
  const name = basename(address)
    .replace(/\.(jpe?g|png|webp)$/, '.svg')
    .replace(/\.(xlsx|tsv|json)$/, '.csv');
  const folder = ['samples', 'assets'].find((each) => existsSync(`demo/${each}/${name}`));
  return folder && `../${folder}/${name}`;
}

/** The code as it runs on a page one folder down, with `notes` on what differs. Nothing, if it needs a file that has no stand-in. */
export function withStandIns(code) {
  const notes = new Set();
  let isWhole = true;
  const noting = (note, replacement) => () => (notes.add(note), replacement);
  const runnable = code
    .replace(
      /music="[^"]+\.\w+"( (bpm|beat-offset)="[^"]*")*/g,
      noting('A built-in tune stands in for the track.', 'music="chiptune"'),
    )
    .replace(
      /(?<=<game-leaderboard[^>]*) src="[^"]*"/g,
      noting('With no server here, the board stays in this browser.', ''),
    )
    .replace(/(?<=(?:src=|image: |audio: )["']|url\(["']?)(?!data:)[^"')]+/g, (address) => {
      const sample = sampleFor(address);
      if (!sample) isWhole = false;
      else if (sample.endsWith('.csv')) notes.add(`A sample list stands in for \`${address}\`.`);
      return sample;
    });
  return isWhole && !/="https?:/.test(runnable) ? { code: runnable, notes: [...notes] } : undefined;
}
