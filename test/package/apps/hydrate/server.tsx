import { renderToString } from 'react-dom/server';
import { App } from './App';

console.log(
  `<!doctype html><div id="app">${renderToString(<App />)}</div><script type="module" src="./main.tsx"></script>`,
);
