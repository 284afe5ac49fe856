/** The part of SCORM 1.2's runtime that a page with no score needs. */
interface Runtime {
  LMSInitialize(argument: ''): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(argument: ''): string;
  LMSFinish(argument: ''): string;
}

function findRuntime(start: Window | null): Runtime | undefined {
  for (let view = start; view; view = view.parent === view ? null : view.parent) {
    try {
      const { API } = view as { API?: Runtime };
      if (API) return API;
    } catch {} // A window of another origin; the runtime may be further up.
  }
  return undefined;
}

/** Opening the figure completes it. That is committed at once, because a closing page may get no request out. */
export function reportToCourse() {
  const runtime = findRuntime(window) ?? findRuntime(top?.opener ?? null);
  if (String(runtime?.LMSInitialize('')) !== 'true' || !runtime) return;
  runtime.LMSSetValue('cmi.core.lesson_status', 'completed');
  runtime.LMSCommit('');
  addEventListener('pagehide', () => runtime.LMSFinish(''), { once: true });
}
