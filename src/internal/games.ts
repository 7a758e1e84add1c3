// Which games, themes and languages there are, and how a game is set and dealt.
export {
  availableIn,
  dealingOf,
  defaultSize,
  MOST_BY_DEFAULT,
  type CardRules,
  type Dealing,
} from '../cards/dealing.js';
export { cardSettingsFor } from '../cards/settings.js';
export { whole, type Sizes } from '../core/options.js';
export type { Rules, Setup } from '../core/rules.js';
export type { Listing, Wording } from '../games/about.js';
export { FAIR_PLAY } from '../generated/fair-play.js';
export { IN_STANDALONE, TRANSLATED } from '../generated/language-tags.js';
export { TRANSLATIONS } from '../generated/languages.js';
export { LISTINGS } from '../generated/listings.js';
export { PROFILES } from '../generated/profiles.js';
export { RULES } from '../generated/rules.js';
export { sharedTexts as SHARED_TEXTS } from '../locales/en.js';
export { texts as REPORT_TEXTS } from '../report/texts.js';
export { attributeOf, Settings, type SettingSet } from '../shell/element/settings.js';
export { LINK, LINK_CHANGED, type GameLink } from '../shell/link/link.js';
export { START_OF } from '../leaderboard/server-client/protocol.js';
export { gameSettings } from '../shell/game/game-settings.js';
export { isDaily, seedFits } from '../shell/game/seed.js';
export { onDark, onLight, THEMES, type Theme } from '../theme/colours.js';
export { isDark, luminanceOf } from '../theme/measure.js';
export { THEME_DEFINITIONS } from '../theme/themes/all.js';
export { translationFor } from '../shell/element/language.js';
