import { element } from "../shared/dom.js";

/** A photo, or a silhouette, as face.html makes it. @param {string} url */
export const face = (url) =>
  element("img", {
    class: "face",
    src: url || "/static/classroom/no-photo.svg",
    alt: "",
    draggable: "false",
  });
