import MagicString from 'magic-string';
import { partsNamedIn } from './folders.js';

/**
 * Options that point each `part(() => import(…))` at the address of its file in `folder`.
 */
export function partsIn(folder, ...plugins) {
  const plugin = {
    name: 'parts',
    transform: {
      order: 'post',
      handler(code, id) {
        const named = id.endsWith('.ts') ? partsNamedIn(code, id) : [];
        if (!named.length) return null;
        const text = new MagicString(code);
        for (const { file, start, end } of named) text.update(start, end, `part('${folder}${file}')`);
        return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
      },
    },
  };
  return {
    plugins: [plugin, ...plugins],
  };
}
