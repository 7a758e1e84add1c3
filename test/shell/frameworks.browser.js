// Attributes as frameworks and servers write them.
import { expect, mount, part, rendered, TAGS, warnings } from '../support/page.js';

describe('What frameworks write', () => {
  for (const tag of TAGS) {
    it(`every flag of <${tag}> is off when its value is false, and on for any other`, async () => {
      const game = await mount(`<${tag}></${tag}>`);
      const flags = Object.entries(game.constructor.settings).filter(([, { kind }]) => kind === 'flag');
      expect(flags.length).to.be.above(4);
      for (const [name] of flags) {
        const attribute = name.replace(/[A-Z]/g, '-$&');
        const values = ['false', '', ' FALSE ', 'true', attribute];
        expect(
          values.map((value) => (game.setAttribute(attribute, value), game[name])),
          name,
        ).to.eql([false, true, false, true, true]);
      }
    });

    it(`a required <${tag}> with an empty reminder still holds its form back`, async () => {
      const game = await mount(`<form><${tag} required></${tag}></form>`, { messages: { required: '' } });
      await game.updateComplete;
      expect(game.parentNode.checkValidity()).to.equal(false);
    });
  }

  it("a property's name works as its attribute, as React's server writes it", async () => {
    const game = await mount('<memory-grid timeLimit="60" noHelp=""></memory-grid>');
    expect([game.timeLimit, part(game, 'help'), warnings]).to.eql([60, undefined, []]);
    game.removeAttribute('timeLimit');
    await rendered();
    expect(game.timeLimit).to.equal(null);
  });
});
