// Training is mostly sums over rows of numbers. WebAssembly does four at once, several times faster than a loop here.
import compile from 'watr/compile';

/** Rows of numbers, with arithmetic on the rows by their indexes. */
export interface Matrix {
  /** Column c of row r is at `r * stride + c`. */
  values: Float32Array;
  stride: number;
  /** A view, not a copy. */
  row(index: number): Float32Array;
  dot(a: number, b: number): number;
  addScaled(target: number, source: number, scale: number): void;
}

/** Node has it, but TypeScript declares it only for browsers. */
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernels };
};

type Kernels = Pick<Matrix, 'dot' | 'addScaled'> & { memory: { buffer: ArrayBuffer } };

const pageBytes = 65_536;

export function zeros(rows: number, columns: number): Matrix {
  const stride = 4 * Math.ceil(columns / 4) || 4;
  const rowBytes = stride * Float32Array.BYTES_PER_ELEMENT;
  const code = compile(kernels(Math.ceil((rows * rowBytes) / pageBytes), rowBytes));
  const { memory, dot, addScaled } = new WebAssembly.Instance(new WebAssembly.Module(code)).exports;
  const values = new Float32Array(memory.buffer, 0, rows * stride);
  return { values, stride, row: (index) => values.subarray(index * stride, index * stride + columns), dot, addScaled };
}

function kernels(pages: number, rowBytes: number): string {
  const address = (row: string) => `(i32.add (i32.mul (local.get $${row}) (i32.const ${rowBytes})) (local.get $at))`;
  const load = (row: string) => `(v128.load ${address(row)})`;
  const lane = (index: number) => `(f32x4.extract_lane ${index} (local.get $sums))`;
  const forEveryFour = (step: string) => `(loop $next ${step}
    (local.set $at (i32.add (local.get $at) (i32.const 16)))
    (br_if $next (i32.lt_u (local.get $at) (i32.const ${rowBytes}))))`;

  return `(module
    (memory (export "memory") ${pages})
    (func (export "dot") (param $a i32) (param $b i32) (result f32) (local $at i32) (local $sums v128)
      ${forEveryFour(`(local.set $sums (f32x4.add (local.get $sums) (f32x4.mul ${load('a')} ${load('b')})))`)}
      (f32.add (f32.add ${lane(0)} ${lane(1)}) (f32.add ${lane(2)} ${lane(3)})))
    (func (export "addScaled") (param $target i32) (param $source i32) (param $scale f32) (local $at i32)
      ${forEveryFour(`(v128.store ${address('target')}
        (f32x4.add ${load('target')} (f32x4.mul ${load('source')} (f32x4.splat (local.get $scale)))))`)}))`;
}
