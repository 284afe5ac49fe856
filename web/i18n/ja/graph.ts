import type * as en from '../en/graph';

export const graph: typeof en.graph = {
  barEnds: (name) => [`${name}：誤差棒の下端`, `${name}：誤差棒の上端`],
};
