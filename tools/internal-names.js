// Property names that the build may shorten. A name belongs here only if it never leaves its own file in dist/:
// it is not public, not stored, not shared with an on-demand part or a leaderboard, and not a name of the DOM.
// The browser tests play the built files, so a wrong entry fails there. A missing entry only costs bytes.
const OWN = `
  action added need variant attempt dress unstored allowed announcer atMs audible below board catchUp choose clean clockFromMs
  complain configure countsAsBest dealer dealt deckChanged deckSource defaults dimMs down earned
  endFields endScreen engine expose faces fallback fault figure figures fingerprint fitToDeck flip flipsBefore
  given groups hertz internals invalidate keywords kind label language latest listener
  lit litMs load loaded longestWord mark markMs mood musicRequest nameOf names nextAlarm nextMs nextSeed nowMs
  obstacle offer onChange onMute onPause onReset onScreen openTile order outline overtone pageTag pair
  perform phaseChanged playerActed prepare preset press pressed progress publish ranked
  reading recall reconfigure remember renderCredits renew resetLabel resumesItself ring run running
  savedGame say scene screen seedAttribute seen segment send sequence settings settle settled showFaces
  side sizing skill soundtrack spent stateChanged status stepMs sudden sustain tag terms tile
  timeOf toggle unattended variants verdict voice waitingSinceMs wave whole
`;

// The workings of Lit's templates and reactive properties, which no file in dist/ exports.
const LITS = `
  converter createProperty creationScope ctor elementStyles enableUpdating finalizeStyles fromAttribute
  getPropertyDescriptor getPropertyOptions hasChanged noAccessor reflect renderBefore renderOptions setConnected
  toAttribute useDefault wrapped
`;

export const INTERNAL_NAMES = (OWN + LITS).trim().split(/\s+/);
