import { defineConfig } from '@playwright/test';
import { findChromium } from './chromium.mjs';

export default defineConfig({
  testMatch: '*.spec.mjs',
  outputDir: '../../.build/playwright',
  reporter: 'dot',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    locale: 'en-US',
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findChromium(), args: ['--disable-quic'] },
  },
});
