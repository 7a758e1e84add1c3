import { css } from 'lit';

export const boxStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    /* Not auto: a long article next door would stretch it. */
    height: fit-content;
    max-width: 100%;
    min-width: 0;
  }
  :host([hidden]) {
    display: none;
  }
  /* A container has no width of its own in a flex row, a float or a dialog. This asks for one, and can do with none. */
  .breadth {
    display: grid;
    grid-template-columns: minmax(0, 40em);
  }
  .box {
    flex: 1 1 auto;
    display: flex;
    height: 100%;
    min-height: 0;
    container-type: inline-size;
    /* The browser would scroll the page to follow a card as it is shuffled. */
    overflow-anchor: none;
    break-inside: avoid;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  /* As tall as the height that the page has given, or else as what it holds. */
  .room {
    flex: none;
    align-self: start;
    width: 0;
    height: 100%;
    overflow: hidden;
  }
`;
