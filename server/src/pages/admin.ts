import { Hono } from 'hono';
import { OWN_SCRIPTS_ONLY, withPolicy } from './headers.js';

const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Playtag server</title>
<link rel="icon" href="/assets/icon.svg">
<link rel="stylesheet" href="/assets/site.css">
<link rel="stylesheet" href="/assets/builder.css">
<script type="module" src="/scripts/admin.js"></script>
</head>
<body>
<header class="top"><a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="28" height="28">Playtag</a></header>
<main id="content"><playtag-admin></playtag-admin><noscript>This page needs JavaScript.</noscript></main>
</body>
</html>
`;

/** The owner's page. It holds nothing itself: its script asks for all, with the admin token. */
export function adminPage(): Hono {
  const policy = withPolicy({ ...OWN_SCRIPTS_ONLY, frameAncestors: ["'none'"] });
  return new Hono().get('/admin', policy, (context) => context.html(PAGE));
}
