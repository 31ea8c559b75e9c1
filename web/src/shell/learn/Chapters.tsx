export interface Chapter {
  title: string;
  /** Each section is a heading and its text. */
  sections: string[][];
}

/** Shows a game's rules, folded up but for the first chapter. */
export function Chapters({ of }: { of: Chapter[] }) {
  return of.map(({ title, sections }, index) => (
    <details key={title} class="panel chapter" open={index === 0}>
      <summary>{title}</summary>
      {sections.map(([heading, text]) => (
        <div key={heading}>
          <h3>{heading}</h3>
          <p>{text}</p>
        </div>
      ))}
    </details>
  ));
}
