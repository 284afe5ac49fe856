import './build.mjs';
import { root } from '../../cpp/toolchain/run.mjs';

const { preview } = await import('vite');
const server = await preview({ root, configFile: false, preview: { port: Number(process.env.PORT ?? 4173) } });
console.log(`\nR² Lab is running at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it)`);
