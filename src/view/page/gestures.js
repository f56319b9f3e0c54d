// Turns a mouse or fingers on a canvas into zooming, panning, taps and swipes.
/** @import { Camera } from "./camera.js" */
/** @import { Pair } from "./cells.js" */

/** A press that strays no farther is a tap. */
const TAP_SLOP = 8;
const SHORTEST_SWIPE = 24;
const PIXELS_PER_WHEEL_LINE = 30;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {{tap: (point: Pair) => void, hover: (point: Pair | null) => void, swipe?: (dir: Pair, start: Pair) => void}} on
 *   Without `swipe`, a swipe over a board that is not zoomed scrolls the page.
 * @param {AbortSignal} signal
 */
export function watchGestures(canvas, camera, on, signal) {
  /** @type {Map<number, Pair>} */
  const pressed = new Map();
  /** @type {{start: Pair, hasStrayed: boolean} | null} None once a second finger is down. */
  let stroke = null;

  /** @type {<Type extends keyof HTMLElementEventMap>(type: Type, act: (event: HTMLElementEventMap[Type]) => void) => void} */
  const listen = (type, act) => canvas.addEventListener(type, act, { signal, passive: false });
  const pointOf = (/** @type {MouseEvent} */ event) => /** @type {Pair} */ ([event.offsetX, event.offsetY]);
  const takesStrokes = () => camera.zoom > 1 || on.swipe !== undefined;

  listen("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    stroke = pressed.size === 1 ? { start: pointOf(event), hasStrayed: false } : null;
  });
  listen("pointermove", (event) => {
    if (!pressed.has(event.pointerId)) return on.hover(pointOf(event));
    const before = gripOf([...pressed.values()]);
    pressed.set(event.pointerId, pointOf(event));
    const after = gripOf([...pressed.values()]);
    if (stroke) stroke.hasStrayed ||= Math.hypot(...offsetTo(after.middle, stroke.start)) > TAP_SLOP;
    if (before.span > 0) camera.zoomBy(after.span / before.span, before.middle);
    camera.panBy(offsetTo(after.middle, before.middle));
    on.hover(null);
  });
  listen("pointerup", (event) => {
    if (!pressed.delete(event.pointerId) || !stroke) return;
    if (!stroke.hasStrayed) return on.tap(stroke.start);
    const [across, down] = offsetTo(pointOf(event), stroke.start);
    if (camera.zoom > 1 || Math.hypot(across, down) < SHORTEST_SWIPE) return;
    on.swipe?.(Math.abs(across) > Math.abs(down) ? [0, Math.sign(across)] : [Math.sign(down), 0], stroke.start);
  });
  listen("pointercancel", (event) => pressed.delete(event.pointerId));
  listen("pointerleave", () => on.hover(null));
  // Otherwise a pinch that drifts scrolls the page, and Chromium spends the next tap on stopping a swipe's momentum.
  listen("touchmove", (event) => {
    if (event.cancelable && (event.targetTouches.length > 1 || takesStrokes())) event.preventDefault();
  });
  listen("wheel", (event) => {
    if (camera.zoom === 1 && event.deltaY >= 0 && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    // A pinch on a trackpad comes as small turns of the wheel, with Control.
    camera.zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), pointOf(event));
    on.hover(pointOf(event));
  });

  const claimTouches = () => {
    canvas.style.touchAction = takesStrokes() ? "none" : "pan-x pan-y";
    canvas.style.cursor = camera.zoom > 1 ? "grab" : "";
  };
  camera.addEventListener("change", claimTouches, { signal });
  claimTouches();
}

/**
 * The middle of the first two fingers, and how far apart they are.
 * @param {Pair[]} fingers
 * @returns {{middle: Pair, span: number}}
 */
function gripOf([first, second = first]) {
  const middle = /** @type {Pair} */ ([(first[0] + second[0]) / 2, (first[1] + second[1]) / 2]);
  return { middle, span: Math.hypot(...offsetTo(second, first)) };
}

/**
 * @param {Pair} to
 * @param {Pair} from
 * @returns {Pair}
 */
function offsetTo(to, from) {
  return [to[0] - from[0], to[1] - from[1]];
}
