interface SharedAudio {
  context?: AudioContext;
  /** Stops the music that is playing, to make way for another game's. */
  yieldMusic?: () => void;
}

/** On the global object, so that separate files of the kit share it too. */
export function sharedAudio(): SharedAudio {
  return ((globalThis as Record<symbol, SharedAudio | undefined>)[Symbol.for('playtag.audio')] ??= {});
}

/** The page's one audio context, woken if it sleeps; `undefined` where there is no audio. */
export function wakeAudio(): AudioContext | undefined {
  const shared = sharedAudio();
  try {
    if (!shared.context || shared.context.state === 'closed') shared.context = new AudioContext();
    // iOS also has the state `interrupted`. With no audio device this never settles in Firefox, so it is not awaited.
    if (shared.context.state !== 'running') shared.context.resume().catch(() => {});
    return shared.context;
  } catch {
    return undefined;
  }
}

/**
 * Calls `use` with the woken context. Making the page's first one takes some 100 ms, so the press that asks for it is
 * drawn first. iOS still counts that moment as part of the press.
 */
export function withAudio(use: (context: AudioContext) => void = () => {}): void {
  const wake = (): void => {
    const context = wakeAudio();
    if (context) use(context);
  };
  if (sharedAudio().context) wake();
  // jsdom has neither frames nor audio.
  else globalThis.requestAnimationFrame?.(() => setTimeout(wake));
}

/**
 * An iPhone's silent switch mutes Web Audio, unless the page says that it plays media. A page that has made its own
 * choice keeps it. Returns a function that undoes this.
 */
export function overrideSilentSwitch(): (() => void) | undefined {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession?.type !== 'auto') return undefined;
  audioSession.type = 'playback';
  return () => {
    if (audioSession.type === 'playback') audioSession.type = 'auto';
  };
}
