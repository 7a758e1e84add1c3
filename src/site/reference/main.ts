// An address such as reference.html#memory-grid leads to that element's page.
import { forward } from '../forward.js';

forward((id) => document.getElementById(id)?.querySelector<HTMLAnchorElement>(':scope > a')?.href);
