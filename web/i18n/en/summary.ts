import type { Printed } from '../types';

type SlopeParts = Printed<'x' | 'y' | 'size'>;

/** The column beside the chart. */
export const summary = {
  slope: 'Slope',
  withError: '± its standard error',
  raises: ({ x, y, size }: SlopeParts) => `Each extra 1 of ${x} raises predicted ${y} by ${size}.`,
  lowers: ({ x, y, size }: SlopeParts) => `Each extra 1 of ${x} lowers predicted ${y} by ${size}.`,
  level: ({ x, y }: SlopeParts) => `Predicted ${y} is the same at every ${x}.`,
  at: (x: string) => `At ${x}`,
  predicted: (y: string) => `Predicted ${y}`,
  fitted: 'Fitted',
  more: 'More statistics',
  meanOf: (name: string) => `Mean of ${name}`,
  deviationOf: (name: string) => `SD of ${name}`,
  workings: 'How each is worked out',
};
