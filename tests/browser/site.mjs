import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname } from 'node:path';

const types = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.csv': 'text/csv' };

/** A server on this machine for dist/ and for the pages that a test puts there. Each has an origin of its own. */
export async function startSite() {
  const files = new Map();
  const server = createServer((request, response) => {
    const name = basename(request.url.split('?')[0]) || 'index.html';
    const built = new URL(`../../dist/${name}`, import.meta.url);
    const file = files.get(name) ?? (existsSync(built) ? { body: readFileSync(built) } : null);
    response.writeHead(file ? 200 : 404, { 'content-type': types[extname(name)] ?? 'text/plain', ...file?.headers });
    if (typeof file?.body === 'function') file.body(response);
    else response.end(file?.body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    script: `<script src="${origin}/r2lab.js"></script>`,
    /** Serves `body`, or lets it write the response if it is a function. Returns the address. */
    put(name, body, headers) {
      files.set(name, { body, headers });
      return `${origin}/${name}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** A course page around `body`. */
export const hostPage = (body, lang = 'en') =>
  `<!doctype html><html lang="${lang}"><head><title>Course</title></head><body><main><h1>Course</h1>${body}</main></body></html>`;

/** Allows no inline style or script, no eval and no worker. */
export const strictPolicy = { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

/** By hand: R² is 0.6 for the line, and 1 − (2.4 − 16/14)/6 = 0.7905 for the parabola. */
export const table = 'x,y\n1,2\n2,4\n3,5\n4,4\n5,5';
