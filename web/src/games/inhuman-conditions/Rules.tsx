import { Chapters } from "../../shell/learn/Chapters";
import { Credit } from "./Credit";
import { teach } from "./teach.en";
import { w } from "./words.en";

export function Rules() {
  const glossary = w.glossary.map(({ term, meaning }) => [term, meaning]);
  return (
    <>
      <Chapters of={[...teach.rules, { title: teach.glossary, sections: glossary }]} />
      <Credit />
    </>
  );
}
