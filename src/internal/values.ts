// Plain helpers: values, codes for links, loading on demand, and saving a file.
export { packCode, unpackCode } from '../core/packing.js';
export { part } from '../core/part.js';
export { fingerprint } from '../core/random.js';
export { asList, isObject, sameContent, sum, tidy } from '../core/values.js';
export { saveFile } from '../core/save-file.js';
