// The tokens that elements share, with their defaults. The style sheets, the reference, tokens.json and the theme editor come from these,
// and from each game's own tokens.ts. `@token` gives a token's group and the kind of value that it takes;
// and if it has no fixed default, a value that stands for it in design tools.

/** Those that palette.ts looks at. */
export const colourTokens = {
  /** The frame's background. Default: light or dark, as the page is. @token Brand color */
  surface: 'var(--_usual-surface)',
  /** Buttons, card backs and the reflex pad. @token Brand color */
  accent: 'var(--_usual-accent)',
  /** A match, a hit or a win. Default: a green that suits what it is on. @token Colours color */
  good: 'var(--_usual-good)',
  /** A mistake. Default: a red that suits what it is on. @token Colours color */
  bad: 'var(--_usual-bad)',
  /** A card's front, and a text field. Default: white, or dark on a dark surface. @token Cards color */
  'card-face': 'var(--_usual-card-face)',
  /** The text on a card or in a field. Default: dark or light, to suit it. @token Cards color */
  'card-text': 'var(--_usual-card-text)',
  /** The cards that ask. Default: the card's face. @token Cards color */
  prompt: 'var(--_card-face)',
  /** The cards that answer. Default: a hint of the accent, or of grey if that could pass for right or wrong. @token Cards color */
  answer: 'color-mix(in srgb,var(--_mark) 11%,var(--_card-face))',
  /** The card that is chosen. Default: the accent, or the card's text colour if that is too faint or could pass for right or wrong. @token Cards color */
  chosen: 'var(--_mark)',
};

export const frameTokens = {
  /** The font family. Default: the page's. @token Brand fontFamily system-ui */
  font: '',
  /** How round the corners are. The frame, screens, cards and buttons follow it. @token Brand dimension */
  radius: 'calc(12px*var(--_zoom,1))',
  /** The text on the surface. Default: black or white, to suit it. @token Colours color */
  text: 'var(--_on-surface)',
  /** The text on the accent. Default: black or white, to suit it. @token Colours color var(--_on-accent) */
  'accent-text': '',
  /** The faint fill of plain buttons and panels. @token Colours color */
  tint: 'var(--_usual-tint)',
  /** The focus ring. Default: the text colour. @token Colours color */
  focus: 'var(--_text)',
  /** What lies over the board, behind a start, pause or end screen. Default: nothing. @token Colours color */
  backdrop: '#0000',
  /** The colour of borders and rules. Default: the text colour, faintly. @token Shape color */
  line: 'color-mix(in srgb,currentColor 16%,#0000)',
  /** The width of borders. @token Shape dimension */
  'line-width': '1px',
  /** A `box-shadow` for cards, screens, main buttons and pads; `none` makes all flat. Default: one that suits each. @token Shape shadow 0 4px 8px #0002 */
  shadow: '',
  /** A card's corners. Default: the radius, and less on a small card. @token Shape dimension */
  'card-radius': 'min(var(--_radius),.2em)',
  /** The corners of buttons and fields; `999px` makes a pill. Default: the radius. @token Shape dimension */
  'button-radius': 'var(--_radius)',
  /** The font family of titles, headings and figures, such as a serif. Default: the font. @token Type fontFamily var(--_font) */
  'font-display': '',
  /** The weight of the text on cards. @token Type fontWeight */
  'font-weight': '600',
  /** Multiplies the length of decorative animations. With `0` there is no animation. The rules keep their timing. @token Motion number */
  motion: '1',
  /** The instrument that plays the effects. @token Motion sound */
  sound: 'marimba',
  /** The space between cards, or between result boxes. Default: what suits the box. @token Shape dimension 10px */
  gap: '',
  /** A card's width over its height, as in `0.7` or `16 / 9`. Default: what suits the cards and the box. @token Cards number 1 */
  'card-ratio': '',
};
