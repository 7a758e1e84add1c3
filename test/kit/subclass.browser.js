import { box, expect, fakeClock, loaded, part, rendered, TAGS, textOf } from '../support/page.js';
import { SHORT, win } from '../support/players.js';

describe('A subclass', () => {
  for (const tag of [...TAGS, 'game-leaderboard']) {
    it(`of <${tag}> adds ordinary Lit properties, under any name, and its own lifecycle`, async () => {
      fakeClock();
      const updates = [];
      class Branded extends customElements.get(tag) {
        static properties = {
          brandName: { attribute: 'brand-name' },
          settings: { type: Number, reflect: true },
          text: {},
          state: { state: true },
        };

        willUpdate() {}

        updated(changed) {
          updates.push(...changed.keys());
        }
      }
      customElements.define(`my-${tag}`, Branded);
      const markup = `<my-${tag} brand-name="Acme" text="t" theme="dark" ${SHORT[tag] ?? ''}></my-${tag}>`;
      const element = document.body.appendChild(box(markup)).firstChild;
      element.settings = 7;
      await rendered();
      expect([element.brandName, element.getAttribute('settings'), element.theme]).to.eql(['Acme', '7', 'dark']);
      expect(updates).to.have.members(['brandName', 'text', 'settings']);
      if (!SHORT[tag]) return void expect(textOf(element, 'title')).to.equal('Leaderboard');

      // The players tell games apart by their tags.
      Object.defineProperty(element, 'localName', { value: tag });
      await loaded(element);
      await win(element);
      expect([element.phase, Boolean(part(element, 'confetti'))]).to.eql(['won', true]);
    });
  }
});
