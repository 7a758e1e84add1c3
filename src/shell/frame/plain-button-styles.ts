import { unsafeCSS } from 'lit';

/**
 * An outside game's own buttons: not its pieces and pads, nor those that the frame or a watcher draws.
 * It weighs no more than `button`, so any rule of the game's own wins.
 */
const PLAIN =
  ':where(.board-area,.below,.dialog) button:where(:not(.piece,.pad,.primary,[part|=challenge],[part=start-over]))';

export const plainButtonStyles = unsafeCSS(`
  ${PLAIN} {
    min-width: calc(44px * var(--_zoom, 1));
    min-height: calc(44px * var(--_zoom, 1));
    padding: 0.4em 1em;
    border: var(--_line-width, 1px) solid var(--_line);
    border-radius: var(--_button-radius, var(--_radius));
    background-color: var(--_tint);
    color: var(--_text);
    font-weight: 600;
  }
  ${PLAIN}:where(.below > *) {
    justify-self: center;
  }
  ${PLAIN}:where(:disabled, [aria-disabled='true']) {
    opacity: 0.5;
    cursor: default;
  }
  @media (hover: hover) {
    ${PLAIN}:where(:hover:not(:disabled, [aria-disabled='true'])) {
      border-color: var(--_text);
    }
  }
`);
