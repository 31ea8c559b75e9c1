import { Credit } from "./Credit";
import { teach } from "./teach.en";
import { w } from "./words.en";

export function Rules() {
  const glossary = w.glossary.map(({ term, meaning }) => [term, meaning]);
  return (
    <>
      {[...teach.rules, { title: teach.glossary, sections: glossary }].map(({ title, sections }, index) => (
        <details key={title} class="panel ic-rules" open={index === 0}>
          <summary>{title}</summary>
          {sections.map(([heading, text]) => (
            <div key={heading}>
              <h3>{heading}</h3>
              <p>{text}</p>
            </div>
          ))}
        </details>
      ))}
      <Credit />
    </>
  );
}
