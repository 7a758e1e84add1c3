/**
 * Properties that never leave a built-in game's entry, so that the minifier may shorten them there. `kit.js` keeps them, since some are
 * its API. A test fails if a part, another element, `playtag/testing` or a page comes to use one: then take it off this list.
 */
export const INNER_NAMES = `
  alarm animateDeal asking attach byDefault catchUp cheered comingMs commands countsAsBest dimMs earned endDetail faintness finding
  following forfeited formWasReset giveUp helpOpen inserts invalidate isSounding leastHeight letterings litMs longestStatus mood
  mutedWasSet nextAlarm nextMs notices phaseChanged pictureOf playerActed prepare refit renew resetAsks resetLabel
  resumesItself settingChanged showsGrade stateChanged timeOf toggleHelp untilMs upcoming urlOf useDeck verdictOn waitingSinceMs
  waitsForMove wasOnShow whenLoaded audible awaits dealt tools study offMs holdsUp agreed renderEnd tileOf loneCard
  spellings standIns isCapitals capitals slipped happened takesOthers tooFew loadSpeech dealing turkic vowels pieces spellSounds
  deals isPartner sudden authored quotesCards keepInView opened settled
`
  .trim()
  .split(/\s+/);
