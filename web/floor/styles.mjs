import { parse, walk } from "css-tree";
import { featureAt, lacking } from "./support.mjs";

const ALLOWED = [
  // The build adds the prefix that an older browser wants.
  /^css\.properties\.(appearance|user-select)/,
  // A browser that lacks one of these drops the declaration, and the page is as usable without it.
  /^css\.properties\.(accent-color|cursor|overscroll-behavior)|\.safe$|\.-webkit-/,
  // Here it drops the whole rule, so give these a rule of their own.
  /^css\.selectors\.(backdrop|focus-visible)$/,
];

/** MDN files these units in groups. It has any other under its own name. */
const UNIT_GROUPS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];
const FUNCTION_GROUPS = [
  "",
  ".color",
  ".image",
  ".gradient",
  ".basic-shape",
  ".easing-function",
  ".transform-function",
];

/** Returns the paths at which MDN may describe a node of a style sheet. */
function featuresOf(node, { declaration, rule }) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, rule && "css.selectors.nesting"];
    case "Rule":
      return [rule && "css.selectors.nesting"];
    case "Raw": // The parser leaves a nested rule that has no & unread.
      return [node.value.includes("{") && "css.selectors.nesting"];
    case "Feature":
      return [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector": {
      const isList = node.children?.first?.type === "SelectorList" && node.children.first.children.size > 1;
      return [`css.selectors.${node.name}`, isList && `css.selectors.${node.name}.selector_list`];
    }
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [node.name, `context_flex.${node.name}_in_flex`].map(
        (value) => declaration && `css.properties.${declaration.property}.${value}`,
      );
    case "Function":
      return [FUNCTION_GROUPS.map((group) => `css.types${group}.${node.name}`).find(featureAt)];
    case "Dimension":
      return [`css.types.length.${UNIT_GROUPS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    default:
      return [];
  }
}

/** Returns each use in a style sheet of something past the floor. What is inside `@supports` is let through. */
export function pastTheFloor(css) {
  const found = [];
  walk(parse(css, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    for (const feature of featuresOf(node, this)) {
      const browsers = feature && !ALLOWED.some((allowed) => allowed.test(feature)) ? lacking(feature) : [];
      if (browsers.length) found.push({ line: node.loc.start.line, feature, browsers });
    }
  });
  return found;
}
