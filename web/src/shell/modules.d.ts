declare module "*.css";
declare module "*.svg" {
  const url: string;
  export default url;
}
declare module "*.woff2" {
  const url: string;
  export default url;
}
declare module "virtual:games" {
  const cards: (import("./games").GameCard & { id: string })[];
  export default cards;
}
