export type ErrorCode = 'deck-unreachable' | 'deck-invalid' | 'too-large' | 'no-beat';

export interface GameError {
  code: ErrorCode;
  message: string;
}

export interface Failure extends GameError {
  /** A download failed, so trying again may help. */
  transient?: boolean;
}
