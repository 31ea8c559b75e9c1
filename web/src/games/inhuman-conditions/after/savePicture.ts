import { FACES, TYPEWRITER } from "../font";

const SCALE = 3;

async function asDataUrl(blob: Blob): Promise<string> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(blob);
  });
  return String(reader.result);
}

/** Saves an SVG as a picture. An SVG that is drawn as an image can fetch nothing, so its typeface is put inside it. */
export async function savePicture(svg: SVGSVGElement, name: string): Promise<void> {
  const faces = FACES.map(async ({ weight, url }) => {
    const data = await asDataUrl(await (await fetch(url)).blob());
    return `@font-face{font-family:"${TYPEWRITER}";font-weight:${weight};src:url("${data}")}`;
  });
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [svg.viewBox.baseVal.width * SCALE, svg.viewBox.baseVal.height * SCALE];
  const copy = svg.cloneNode(true) as SVGSVGElement;
  copy.setAttribute("width", String(canvas.width));
  copy.setAttribute("height", String(canvas.height));
  copy.appendChild(document.createElementNS(svg.namespaceURI, "style")).append(...(await Promise.all(faces)));
  // XML allows no control characters, and notes may hold some.
  const xml = new XMLSerializer().serializeToString(copy).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  const image = new Image();
  image.src = await asDataUrl(new Blob([xml], { type: "image/svg+xml;charset=utf-8" }));
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  Object.assign(document.createElement("a"), { href: canvas.toDataURL("image/png"), download: name }).click();
}
