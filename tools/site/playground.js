// An element's playground, with a control for each attribute in the manifest. src/site/playground/ runs it.
import { languages } from '../build/folders.js';
import { elementOf } from './catalogue.js';
import { tabs } from './code.js';
import { escape, inline, joined } from './html.js';

const SCREENS = { Fit: '', Phone: '375 667', Tablet: '1024 768', Projector: '1920 1080' };

/** The frame is a window of its own, so that the element lays itself out as it would on that screen. */
const FRAME_STYLES = `
  html { height: 100%; color-scheme: light dark; font-family: system-ui, sans-serif }
  body { display: flex; flex-wrap: wrap; align-content: start; gap: 8px; box-sizing: border-box; height: 100%; margin: 0; padding: 8px }
  body > * { flex: 2 1 240px; min-width: 0 }
  body > :first-child { flex: 3 1 300px; height: 100% }
  @media (width < 564px) { body > :first-child:not(:only-child) { height: max(300px, 70%) } }`.replace(/\s+/g, ' ');

const option = (value, label = value) => `<option value="${escape(value)}">${escape(label)}</option>`;

/** The words that an attribute may be, if it is one of a few. */
const keywordsOf = ({ allowed }) => (/^[\w-]+(, [\w-]+)+$/.test(allowed) ? allowed.split(', ') : undefined);

const isAddress = ({ description, allowed }) => /\b(URL|address)\b/.test(description + allowed);

/** The values that its description gives as examples, and for a deck the sample that is beside the page. */
function suggestionsFor({ description }, { attributes }) {
  if (description.includes('`.csv`')) return ['words.csv'];
  const quoted = description.match(/(?<=`)[\w,]+(?=`)/g) ?? [];
  return quoted.filter((word) => !attributes.some(({ name }) => name === word));
}

function controlFor(attribute, element) {
  const { name, fieldName, type, allowed } = attribute;
  const fallback = JSON.parse(attribute.default ?? 'null') ?? '';
  const named = `id="set-${name}" name="${name}" aria-describedby="about-${name}" autocomplete="off"`;
  const typed = `data-property="${fieldName}" placeholder="${escape(String(fallback))}"`;
  if (type.text === 'boolean') return `<input type="checkbox" ${named} />`;
  const keywords = keywordsOf(attribute);
  if (keywords)
    return `<select ${named}>${option('', fallback ? `(${fallback})` : '(none)')}${joined(keywords, (word) => option(word))}</select>`;
  const [, whole, min, max] = /^a (whole )?number from (\S+) to (\S+)$/.exec(allowed) ?? [];
  if (min) return `<input type="number" ${named} ${typed} min="${min}" max="${max}" step="${whole ? 1 : 'any'}" />`;
  const text = `${typed} spellcheck="false" autocapitalize="off"${isAddress(attribute) ? ' data-address' : ''}`;
  // Such an attribute is on when it is there, and may have a value too.
  if (allowed.startsWith('empty'))
    return `<input type="checkbox" ${named} /><input id="value-${name}" aria-label="The value of ${name}" autocomplete="off" ${text} />`;
  const suggestions = suggestionsFor(attribute, element);
  if (!suggestions.length) return `<input ${named} ${text} />`;
  return `<input ${named} ${text} list="try-${name}" /><datalist id="try-${name}">${joined(suggestions, (word) => option(word))}</datalist>`;
}

function attributesPanel(element) {
  const field = (attribute) => `<div class="setting" data-allowed="${escape(attribute.allowed)}">
    <label for="set-${attribute.name}">${attribute.name}</label>${controlFor(attribute, element)}
    <p id="about-${attribute.name}"><strong></strong> ${inline(attribute.description)}</p></div>`;
  // The theme is in the bar.
  const attributes = element.attributes.filter(({ name }) => name !== 'theme');
  return joined(attributes, field);
}

const CARDS_PANEL = `<div class="own-cards"><label for="own-cards">Your own cards</label>
  <textarea id="own-cards" name="cards" rows="9" autocomplete="off" aria-describedby="about-cards" placeholder="sun = el sol&#10;moon = la luna&#10;rain = la lluvia"></textarea>
  <p id="about-cards">One on each line, with <code>=</code> before its partner. For pictures and files, use <a href="../builder.html">the builder</a>.</p></div>`;

function partsPanel({ cssParts }) {
  const chip = ({ name, description }) =>
    `<button aria-pressed="false" data-part="${name}" aria-description="${escape(description.replaceAll('`', ''))}">${name}</button>`;
  return `<p class="part-note">Point at a name, or at the game. Press a name to keep it lit. A dashed one is not showing just now.</p>
    <div class="parts">${joined(cssParts, chip)}</div>`;
}

function languageOptions() {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const sorted = languages().toSorted((one, other) => names.of(one).localeCompare(names.of(other)));
  const direction = (tag) => (/^(ar|fa|he|ur)$/.test(tag) ? ' data-dir="rtl"' : '');
  return (
    option('', 'English') + joined(sorted, (tag) => `<option value="${tag}"${direction(tag)}>${names.of(tag)}</option>`)
  );
}

function bar({ attributes }) {
  const screen = ([label, size], index) =>
    `<label><input type="radio" name="screen" value="${label.toLowerCase()}" data-size="${size}" autocomplete="off"${index ? '' : ' checked'} />${label}</label>`;
  const themes = keywordsOf(attributes.find(({ name }) => name === 'theme'));
  return `<div class="bar">
    <div class="screens" role="radiogroup" aria-label="Screen">${joined(Object.entries(SCREENS), screen)}</div>
    <div><label for="set-theme">Theme</label><select id="set-theme" name="theme" autocomplete="off">${option('', 'auto')}${joined(themes, (name) => option(name))}</select></div>
    <div><label for="set-lang">Language</label><select id="set-lang" name="lang" autocomplete="off">${languageOptions()}</select></div>
    <div class="commands"><button data-win>Skip to a win</button><button data-clear>Clear settings</button></div></div>`;
}

export function playground(element) {
  const { tag, profile, playground: { game, attributes = {} } = {} } = element;
  const shown = [...(game ? [elementOf(game[0])] : []), element];
  const setup = { tag, attributes, game, events: shown.flatMap(({ events }) => events.map(({ name }) => name)) };
  const scripts = joined(shown, (each) => `<script type='module' src='../dist/${each.tag}.js'></script>`);
  const frame = `<!doctype html><html lang='en'><title>Preview</title><style>${FRAME_STYLES}</style>${scripts}<body>`;
  const panels = [
    ['Attributes', attributesPanel(element)],
    ...(profile?.cards ? [['Cards', CARDS_PANEL]] : []),
    ['Parts', partsPanel(element)],
  ];
  return `<section class="playground" aria-label="Playground" data-setup="${escape(JSON.stringify(setup))}">
    ${bar(element)}
    <div class="stage"><iframe title="The live ${escape(`<${tag}>`)}" srcdoc="${escape(frame)}"></iframe><p role="status"></p></div>
    ${tabs('playground', 'Controls', panels)}
    <div class="code"><pre></pre><button data-copy aria-label="Copy the playground’s HTML">Copy</button></div>
    <div class="events" role="group" aria-label="Events" tabindex="0"><p><b>Events</b> <span>show here as you play.</span></p><ol></ol></div>
  </section>
  <p class="aside">This HTML needs a web server, with <a href="../playtag.zip" download>the kit</a> beside your page. For a page on your disk, see <a href="../manual/embedding.html#plain-html">the standalone script</a>.</p>`;
}
