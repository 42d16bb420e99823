// Moving, zooming and turning a picture behind a canvas, which it always fills.

const KEY_STEP = 24;
const ZOOM_STEP = 1.1;
const WHEEL_PIXELS_A_STEP = 100;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Cropper {
  #pointers = new Map();
  picture;
  turns = 0;
  zoom = 1;
  x = 0;
  y = 0;

  /**
   * `slider` is a range input, which shows the zoom and sets its bounds.
   * @param {HTMLCanvasElement} canvas @param {HTMLInputElement} slider
   */
  constructor(canvas, slider) {
    this.canvas = canvas;
    this.slider = slider;
    slider.addEventListener("input", () => this.zoomBy(slider.valueAsNumber / this.zoom));
    canvas.addEventListener("keydown", (event) => this.#press(event));
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, event);
    });
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    canvas.addEventListener("lostpointercapture", ({ pointerId }) => this.#pointers.delete(pointerId));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(ZOOM_STEP ** (-event.deltaY / WHEEL_PIXELS_A_STEP));
    });
  }

  /**
   * `x` and `y` lead from the canvas's centre to the picture's, in the canvas's pixels.
   * @param {ImageBitmap} picture
   */
  show(picture) {
    Object.assign(this, { picture, turns: 0, zoom: 1, x: 0, y: 0 });
    this.moveBy(0, 0);
  }

  /** @param {number} right @param {number} down */
  moveBy(right, down) {
    const { canvas, scale } = this;
    const [width, height] = this.#size;
    const [spareX, spareY] = [(width * scale - canvas.width) / 2, (height * scale - canvas.height) / 2];
    this.x = clamp(this.x + right, -spareX, spareX);
    this.y = clamp(this.y + down, -spareY, spareY);
    this.slider.value = String(this.zoom);
    this.#draw();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const before = this.zoom;
    this.zoom = clamp(before * factor, Number(this.slider.min), Number(this.slider.max));
    const growth = this.zoom / before - 1;
    this.moveBy(this.x * growth, this.y * growth);
  }

  turn() {
    Object.assign(this, { turns: this.turns + 1, x: -this.y, y: this.x });
    this.moveBy(0, 0);
  }

  get scale() {
    const [width, height] = this.#size;
    return this.zoom * Math.max(this.canvas.width / width, this.canvas.height / height);
  }

  get #size() {
    const { width, height } = this.picture;
    return this.turns % 2 ? [height, width] : [width, height];
  }

  #draw() {
    const { canvas, picture, scale } = this;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.resetTransform();
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.translate(canvas.width / 2 + this.x, canvas.height / 2 + this.y);
    pen.rotate((this.turns * Math.PI) / 2);
    pen.scale(scale, scale);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    const reach = ({ clientX, clientY }) => Math.hypot(clientX - other.clientX, clientY - other.clientY) || 1;
    if (other) this.zoomBy(reach(event) / reach(last));
    const ratio = this.canvas.width / this.canvas.clientWidth / this.#pointers.size;
    this.moveBy((event.clientX - last.clientX) * ratio, (event.clientY - last.clientY) * ratio);
    this.#pointers.set(event.pointerId, event);
  }

  #press(event) {
    const act = {
      arrowleft: () => this.moveBy(-KEY_STEP, 0),
      arrowright: () => this.moveBy(KEY_STEP, 0),
      arrowup: () => this.moveBy(0, -KEY_STEP),
      arrowdown: () => this.moveBy(0, KEY_STEP),
      "+": () => this.zoomBy(ZOOM_STEP),
      "=": () => this.zoomBy(ZOOM_STEP),
      "-": () => this.zoomBy(1 / ZOOM_STEP),
      r: () => this.turn(),
      enter: () => this.slider.form?.requestSubmit?.(),
    }[event.key.toLowerCase()];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }
}
