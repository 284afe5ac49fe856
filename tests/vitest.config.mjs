import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/{engine,web}/**/*.test.mjs'], testTimeout: 120_000 },
});
