// Cells' numbers and names. Cells are numbered from 0 in reading order, and named as in "C3".

/** @param {number} column @returns {string} */
export function columnName(column) {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** @param {string} text */
export function wordsOf(text) {
  return text.split(" ").filter(Boolean);
}

export class Cells {
  /** @param {string[]} rows */
  constructor(rows) {
    this.width = rows[0].length;
    this.height = rows.length;
    this.symbols = [...rows.join("")];
    this.names = this.symbols.map((_, cell) => {
      const [row, column] = this.place(cell);
      return `${columnName(column)}${row + 1}`;
    });
  }

  /** @param {number} cell @returns {[number, number]} Its row and column. */
  place(cell) {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  /** @param {string} name */
  named(name) {
    return this.names.indexOf(name);
  }

  /**
   * The cell that lies this far down and right of another, or null off the board.
   * @param {number} cell
   * @param {number[]} step
   */
  beside(cell, [down, right]) {
    const [row, column] = this.place(cell);
    const isOn = row + down >= 0 && row + down < this.height;
    const isIn = column + right >= 0 && column + right < this.width;
    return isOn && isIn ? cell + down * this.width + right : null;
  }
}
