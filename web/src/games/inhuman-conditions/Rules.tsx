import { Chapters } from "../../shell/learn/Chapters";
import { Credit } from "./Credit";
import { teach } from "./teach.en";
import type { Types } from "./types.gen";
import { w } from "./words.en";

export function Rules({ options }: { options?: Types["options"] | undefined }) {
  const isPlayed = ({ scenario }: { scenario?: string }) => scenario === (options?.scenario ?? "interview");
  const chapters = [...teach.rules.filter(isPlayed), ...teach.rules.filter((chapter) => !isPlayed(chapter))];
  const glossary = w.glossary.map(({ term, meaning }) => [term, meaning]);
  return (
    <>
      <Chapters of={[...chapters, { title: teach.glossary, sections: glossary }]} />
      <Credit />
    </>
  );
}
