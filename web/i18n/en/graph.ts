export const graph = {
  barEnds: (name: string) => [`${name}: error bar from`, `${name}: error bar to`],
};
