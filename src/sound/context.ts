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
