// Finds the element or view under the pointer, outlines it and lists its attributes.

let pointer = null, heldName = null;
const holds = ([left, top, width, height], x, y) => x >= left && x < left + width && y >= top && y < top + height;

// The point of the content at the picture's top left corner.
const corner = () => frame.list.contentOffset.map((at, axis) => at - (frame.list.window?.origin[axis] ?? 0));

function contentPoint({clientX, clientY}) {
  const box = canvas.getBoundingClientRect(), [x, y] = corner();
  return [x + (clientX - box.x) / frame.zoom, y + (clientY - box.y) / frame.zoom];
}

// Every element and view in drawing order, with the matrix that takes its frame to the content.
function placed(elements, outer = new DOMMatrix(), parent = null) {
  const shown = elements.filter(({hidden, frame, transform = []}) =>
    !hidden && [...frame, ...transform].every(Number.isFinite));
  return shown.sort((a, b) => (a.zIndex ?? 0) - (b.zIndex ?? 0)).flatMap((element, index) => {
    const [x, y, width, height] = element.frame, [centerX, centerY] = [x + width / 2, y + height / 2];
    const matrix = outer.translate(centerX, centerY).multiply(new DOMMatrix(element.transform))
      .translate(-centerX, -centerY);
    const name = [parent?.name, element.kind, element.elementKind, element.section, element.item ?? index].join();
    const entry = {element, matrix, parent, name};
    if (element.holdsElements) {
      const [left, top] = frame.list.contentOffset;
      return placed(frame.list.elements, matrix.translate(x - left, y - top), entry);
    }
    return [entry, ...placed(element.children ?? element.views ?? [], matrix.translate(x, y), entry)];
  });
}

// The window's views, with the list's elements in their place among them.
function everything() {
  const views = frame.list.window?.views ?? [];
  const hasPlace = view => view.holdsElements || view.views?.some(hasPlace);
  const around = placed(views, new DOMMatrix().translate(...corner()));
  return views.some(hasPlace) ? around : [...around, ...placed(frame.list.elements)];
}

function underPointer() {
  if (!pointer) return undefined;
  const point = new DOMPoint(...contentPoint(pointer));
  const isHit = ({element, matrix, parent}) => {
    const {x, y} = point.matrixTransform(matrix.inverse());
    return holds(element.frame, x, y) && (!parent || isHit(parent));
  };
  // A view that only holds others would hide its cell's attributes.
  const isTelling = ({element}) => element.kind || element.id || element.text || element.image;
  const hits = everything().filter(isHit);
  const isInElement = ({element, parent}) => element.kind || parent && isInElement(parent);
  return hits.findLast(entry => isTelling(entry) || !isInElement(entry) && !entry.element.views) ?? hits.at(-1);
}

function inspect() {
  const found = heldName && everything().find(({name}) => name === heldName) || underPointer();
  const {children, views, layer, lines, parts, mask, shape, ...attributes} = found?.element ?? {};
  fill($("#element"), attributes);
  const [x, y, width, height] = attributes.frame ?? [], [left, top] = corner();
  const corners = found ? [[x, y], [x + width, y], [x + width, y + height], [x, y + height]] : [];
  $("#outline").setAttribute("points", corners.map(place => {
    const point = new DOMPoint(...place).matrixTransform(found.matrix);
    return [(point.x - left) * frame.zoom, (point.y - top) * frame.zoom];
  }).join(" "));
}

for (const type of ["pointermove", "pointerleave", "click"]) {
  scroller.addEventListener(type, event => {
    pointer = type === "pointerleave" ? null : event;
    if (type === "click") heldName = underPointer()?.name === heldName ? null : underPointer()?.name;
    inspect();
  });
}
