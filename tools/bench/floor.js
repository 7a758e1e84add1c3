// The least that a Lit element can cost: sixteen buttons, and a press that changes one.
import { html, LitElement } from 'lit';

class FloorGrid extends LitElement {
  #up = -1;

  #press(index) {
    this.#up = index;
    this.requestUpdate();
  }

  render() {
    const card = (_, index) =>
      html`<button part="card" @click=${() => this.#press(index)}>${index === this.#up ? 'up' : '?'}</button>`;
    return Array.from({ length: 16 }, card);
  }
}

customElements.define('floor-grid', FloorGrid);
