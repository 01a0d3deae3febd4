/** A vector that lists only the positions that are not zero. */
export interface Sparse {
  positions: Int32Array;
  values: Float32Array;
}

const cost = 1;
const tolerance = 0.1;
const maxPasses = 30;

/** Trains one linear SVM a class against the rest. The weight of position p for class c is at `p * classes + c`. */
export function trainWeights(rows: Sparse[], labels: number[], size: number, classes: number): Float32Array {
  const table = new Float32Array(size * classes);
  for (let label = 0; label < classes; label++) {
    const weights = separate(
      rows,
      labels.map((own) => (own === label ? 1 : -1)),
      size,
    );
    weights.forEach((weight, position) => {
      table[position * classes + label] = weight;
    });
  }
  return table;
}

export function applyWeights(table: Float32Array, classes: number, { positions, values }: Sparse): number[] {
  const scores = new Array<number>(classes).fill(0);
  positions.forEach((position, at) => {
    for (let label = 0; label < classes; label++) {
      scores[label] = (scores[label] ?? 0) + (table[position * classes + label] ?? 0) * (values[at] ?? 0);
    }
  });
  return scores;
}

/** Dual coordinate descent on the squared hinge loss. */
function separate(rows: Sparse[], signs: number[], size: number): Float32Array {
  const weights = new Float32Array(size);
  const slack = 1 / (2 * cost);
  const examples = rows.map((row, at) => ({
    row,
    sign: signs[at] ?? 0,
    pull: 0,
    curvature: row.values.reduce((sum, value) => sum + value * value, slack),
  }));
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed;
  };
  const order = examples.map((example) => ({ example, key: random() })).sort((a, b) => a.key - b.key);
  for (let pass = 0; pass < maxPasses; pass++) {
    let worst = 0;
    for (const { example } of order) {
      const { positions, values } = example.row;
      let score = 0;
      for (let at = 0; at < positions.length; at++) score += (weights[positions[at] ?? 0] ?? 0) * (values[at] ?? 0);
      const gradient = example.sign * score - 1 + slack * example.pull;
      if (example.pull === 0 && gradient >= 0) continue;
      worst = Math.max(worst, Math.abs(gradient));
      const pull = Math.max(0, example.pull - gradient / example.curvature);
      const step = (pull - example.pull) * example.sign;
      example.pull = pull;
      for (let at = 0; at < positions.length; at++) {
        const position = positions[at] ?? 0;
        weights[position] = (weights[position] ?? 0) + step * (values[at] ?? 0);
      }
    }
    if (worst < tolerance) break;
  }
  return weights;
}
