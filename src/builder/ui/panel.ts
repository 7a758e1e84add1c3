import { LitElement, type PropertyDeclarations } from 'lit';
import type { Editor } from '../editor.js';

/** An element that the page's own style sheet applies to. */
export class Unshadowed extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Moves the focus once what is about to be drawn is there. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }
}

/** A piece of the builder with state of its own. It is drawn whenever its parent is, since the editor changes in place. */
export class Panel extends Unshadowed {
  static override properties: PropertyDeclarations = { editor: { attribute: false, hasChanged: () => true } };

  declare editor: Editor;
}
