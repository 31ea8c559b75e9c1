import regular from "@fontsource/courier-prime/files/courier-prime-latin-400-normal.woff2";
import bold from "@fontsource/courier-prime/files/courier-prime-latin-700-normal.woff2";

export const TYPEWRITER = "Courier Prime";
export const FACES = [
  { weight: "400", url: new URL(regular, import.meta.url).href },
  { weight: "700", url: new URL(bold, import.meta.url).href },
];

for (const { weight, url } of FACES) {
  document.fonts.add(new FontFace(TYPEWRITER, `url("${url}")`, { weight, display: "swap" }));
}
