import { test as base, expect } from '@playwright/test';

export { expect };

export const pageAddress = new URL('../../dist/index.html', import.meta.url).href;

/** The built page from file://, as a reader uses it. */
export class Lab {
  constructor(page) {
    this.page = page;
    this.box = page.getByRole('textbox', { name: 'Data', exact: true });
    this.grid = page.getByRole('grid', { name: 'Data', exact: true });
    this.chart = page.getByRole('application').first();
  }

  async open(settings = {}) {
    await this.page.goto('about:blank');
    await this.page.goto(`${pageAddress}#${new URLSearchParams(settings)}`);
    await this.page.locator('.view, .notice, .blank p').first().waitFor();
  }

  /** With the text box in place of the grid. */
  async openAsText(settings) {
    await this.open(settings);
    await this.page.locator('.other-form').click();
  }

  /** Rows and columns count from 0. */
  cell(row, column) {
    return this.grid.locator(`[aria-rowindex="${row + 2}"] > [aria-colindex="${column + 2}"]`);
  }

  /** Chooses from the menu of a column's head, or of a row's. */
  async menu(head, item) {
    await (typeof head === 'number'
      ? this.cell(head, -1)
      : this.grid.getByRole('columnheader', { name: head })
    ).click();
    await this.page.getByRole('dialog').getByRole('button', { name: item }).click();
  }

  stat(name) {
    return this.page.locator(`[data-stat="${name}"]`).first();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  view(name) {
    return this.page.getByRole('tab', { name }).click();
  }

  example(name) {
    return this.page.locator('select.examples').selectOption(name);
  }

  settled() {
    return this.page.locator('.result[aria-busy="false"]').waitFor();
  }

  /** Opens every disclosure, and every chart's table. */
  async unfold() {
    await this.settled();
    await this.page.locator('details:not([open]) > summary, .tools > button').evaluateAll(async (parts) => {
      for (const part of parts) {
        part.click();
        await new Promise((resolve) => setTimeout(resolve));
        const menu = part.parentElement.querySelector(':scope > dialog');
        menu?.querySelector('[aria-pressed="false"]')?.click();
        menu?.close();
      }
      return new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 50));
    });
  }

  /** Through the real clipboard, into the text box or a cell. */
  async paste(text, target = this.box.or(this.grid.getByRole('gridcell').first())) {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await target.click();
    await this.page.keyboard.press('ControlOrMeta+v');
  }

  openFile(name, buffer) {
    return this.page.locator('.data input[type="file"]').setInputFiles({ name, mimeType: 'text/plain', buffer });
  }

  /** The place on the screen of the only blob of this colour in a strip of the first chart. */
  async find([red, green, blue], from = 0, to = 1) {
    await this.settled();
    await this.chart.scrollIntoViewIfNeeded();
    return this.chart.locator('canvas').evaluate(
      (canvas, [colour, start, end]) => {
        const { width, height } = canvas;
        const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
        const matches = (x, y) =>
          colour.every((value, channel) => Math.abs(data[4 * (y * width + x) + channel] - value) < 12);
        const isSolid = (x, y) => [-2, -1, 0, 1].every((dx) => [-2, -1, 0, 1].every((dy) => matches(x + dx, y + dy)));
        const box = canvas.getBoundingClientRect();
        const hits = [];
        for (let x = Math.ceil(start * width) + 2; x < end * width - 2; x++) {
          for (let y = 2; y < height - 2; y++) if (isSolid(x, y)) hits.push([x, y]);
        }
        const mean = (axis) => (hits.reduce((sum, hit) => sum + hit[axis], 0) / hits.length) * (box.width / width);
        return { x: box.left + mean(0), y: box.top + mean(1) };
      },
      [[red, green, blue], from, to],
    );
  }
}

/** Fails a test in which the page throws, or asks for anything over the network. */
export const test = base.extend({
  lab: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('request', (request) => /^https?:/.test(request.url()) && faults.push(request.url()));
    await use(new Lab(page));
    expect(faults).toEqual([]);
  },
});
