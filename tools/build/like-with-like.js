import { readFileSync } from 'node:fs';
import MagicString from 'magic-string';

/** Logic is 0, markup 1 and style sheets 2. No module may use one of a later kind before the entry, which is last, has begun to run. */
function kindOf(id) {
  const imports = id.includes('node_modules') ? '' : String(readFileSync(id, 'utf8').match(/^import \{[^}]*/gm));
  return /\bcss\b/.test(imports) ? 2 : /\b(html|svg)\b/.test(imports) ? 1 : 0;
}

/** Puts a game's modules of one kind side by side, since gzip looks back only 32 kB. */
export const likeWithLike = {
  name: 'like-with-like',
  renderChunk(code, { modules, facadeModuleId }) {
    const text = new MagicString(code);
    let end = 0;
    const placed = Object.entries(modules)
      .filter(([, module]) => module.code)
      .map(([id, module]) => {
        const start = code.indexOf(module.code, end);
        end = start + module.code.length;
        return { id, start, end };
      });
    const entry = placed.find(({ id }) => id === facadeModuleId);
    for (const kind of [1, 2])
      for (const module of placed.filter((each) => each !== entry && kindOf(each.id) === kind))
        text.appendLeft(module.end, '\n').move(module.start, module.end, entry.start);
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
};
