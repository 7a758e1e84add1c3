export const tokens = {
  /** The cards' back, in place of the pattern and emblem: a colour, a gradient or a picture's `url()`. @token Cards background var(--_accent) */
  'card-back': '',
  /** What is drawn over the accent on a card's back, behind the emblem: any `background`, or `none`. @token Cards background */
  'card-pattern':
    'repeating-linear-gradient(45deg,var(--_hatch)),repeating-linear-gradient(-45deg,var(--_hatch)),linear-gradient(150deg,#fff2,#0003)',
};
