/** The least and greatest of the finite values; 0 to 1 where there are none. */
export function extentOf(values: number[]) {
  const finite = values.filter(Number.isFinite);
  return finite.length > 0 ? { min: Math.min(...finite), max: Math.max(...finite) } : { min: 0, max: 1 };
}
