// The browser scrolls an empty box over the picture, and each offset is drawn as the layout has it.

// `offset` is null until the user scrolls. `swipeStart` is where the present swipe began.
let offset = null, rowOffsets = new Map(), swipeStart = null, isLetGo = false, placedAt = 0;
let settleTimer = 0, glideFrame = 0;
const isVertical = () => frame.list.scrollDirection === "vertical";
const isMirrored = () => frame.list.layoutDirection === "rtl";
const position = () => Math.abs(isVertical() ? scroller.scrollTop : scroller.scrollLeft);
// Browsers cannot make a box much longer than this.
const travel = () => Math.min(Math.ceil(frame.maximumOffset * frame.zoom), 8e6);

function scrollQuery() {
  return {
    ...(offset === null ? {} : {offset}), ...(isLetGo ? {from: swipeStart ?? frame.offset} : {}),
    rows: [...rowOffsets].map(row => row.join(":")).join(),
  };
}

function forgetScrolling() {
  cancelAnimationFrame(glideFrame);
  offset = null;
  rowOffsets.clear();
}

function place(at) {
  const length = at / (frame.maximumOffset || 1) * travel();
  scroller.scrollTo(isVertical() ? 0 : isMirrored() ? -length : length, isVertical() ? length : 0);
  placedAt = position();
}

function fitScroller(previous) {
  const long = `calc(100% + ${travel()}px)`;
  Object.assign($("#content").style, isVertical() ? {width: "1px", height: long} : {width: long, height: "1px"});
  scroller.dir = frame.list.layoutDirection;
  // An offset that was edited in the file beats the user's scrolling.
  if (previous && offset !== null && previous.revision !== revision && previous.sceneOffset !== frame.sceneOffset) {
    forgetScrolling();
    redraw();
  }
  frame.revision = revision;
  const shape = ({maximumOffset, zoom, list}) => [maximumOffset, zoom, list.scrollDirection, list.layoutDirection].join();
  if (offset === null || shape(previous) !== shape(frame)) place(frame.offset);
  if (isLetGo && "rest" in frame) snap();
}

function snap() {
  [isLetGo, swipeStart] = [false, null];
  const moves = frame.rows.filter(row => rowOffsets.has(row.section))
    .map(row => [rowOffsets.get(row.section), row.rest, at => rowOffsets.set(row.section, at)]);
  if (offset !== null) moves.push([frame.offset, frame.rest, at => place(offset = at)]);
  const needed = moves.filter(([from, to]) => Math.abs(to - from) > 0.01), start = performance.now();
  function step() {
    const left = Math.max(0, 1 - (performance.now() - start) / 280) ** 3;
    for (const [from, to, move] of needed) move(to + (from - to) * left);
    redraw();
    if (left > 0) glideFrame = requestAnimationFrame(step);
  }
  if (needed.length) step();
}

function userScrolled() {
  cancelAnimationFrame(glideFrame);
  clearTimeout(settleTimer);
  swipeStart ??= frame.offset;
  isLetGo = false;
  settleTimer = setTimeout(() => {
    isLetGo = true;
    redraw();
  }, 160);
  redraw();
}

scroller.addEventListener("scroll", () => {
  if (position() === placedAt) return;
  placedAt = position();
  offset = Math.min(1, position() / (travel() || 1)) * frame.maximumOffset;
  userScrolled();
});

scroller.addEventListener("wheel", event => {
  if (event.ctrlKey) return;
  const isSideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
  if (isSideways !== isVertical()) return;
  const delta = isSideways ? event.deltaX || event.deltaY : event.deltaY, [x, y] = contentPoint(event);
  const row = frame.rows.find(({section}) => holds(frame.list.sections[section].frame, x, y));
  if (row) {
    const from = rowOffsets.get(row.section) ?? frame.list.sections[row.section].offset;
    const to = from + (isSideways && isMirrored() ? -delta : delta) / frame.zoom;
    rowOffsets.set(row.section, Math.min(Math.max(to, row.range[0]), row.range[1]));
    userScrolled();
  } else if (!isVertical()) {
    // A mouse has only the one wheel.
    scroller.scrollLeft += isMirrored() ? -delta : delta;
  }
  event.preventDefault();
}, {passive: false});
