declare module 'virtual:backend' {
  /** backend.ts and all that it imports as one self-contained function, whose source a worker can run. */
  export default function backendScript(): typeof import('./backend');
}
