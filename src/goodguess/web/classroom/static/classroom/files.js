// What the class's page and the student's page share about sending photos.

/** @param {Blob} file @param {string} [name] */
export function photoForm(file, name) {
  const form = new FormData();
  form.append("photo", file, name);
  return form;
}

/**
 * Tells the server which photo the page is showing, so that it replaces no other in silence.
 * @param {object} body @param {HTMLImageElement} image
 */
export function withShown(body, image) {
  const url = image.getAttribute("src") ?? "";
  const seen = JSON.stringify({ photo: url.endsWith(".jpg") ? url : "" });
  if (!(body instanceof FormData)) return { ...body, seen };
  body.set("seen", seen);
  return body;
}
