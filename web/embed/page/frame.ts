export const isFramed = parent !== window;

/** Tells the page around this frame how tall the figure is, in the two ways that course hosts listen for. */
export function reportHeight(box: HTMLElement) {
  new ResizeObserver(() => {
    const height = Math.ceil(box.getBoundingClientRect().height);
    parent.postMessage({ subject: 'lti.frameResize', height }, '*');
    parent.postMessage({ context: 'h5p', action: 'resize', scrollHeight: height }, '*');
  }).observe(box);
}
