import { Emblem } from "../art/Emblem";
import type { View } from "../types.gen";
import { w } from "../words.en";

/** Shows the Robot cards that can be in play, which is what there is to listen for. */
export function RobotCards({ view }: { view: View }) {
  return view.topics.map(({ id, title, robots }) => (
    <section key={id} class="ic-card ic-faults">
      <h3 class="ic-label">
        <Emblem module={id} /> {title}
      </h3>
      <h4>{w.faults.patient}</h4>
      <ul>{robots.map((card) => card.type === "patient" && <li key={card.title}>{card.restriction.text}</li>)}</ul>
      {robots.some((card) => card.type === "violent") && (
        <>
          <h4>{w.faults.violent}</h4>
          <ul>
            {robots.map(
              (card) =>
                card.type === "violent" && (
                  <li key={card.title}>
                    {card.drives.map(({ text }, index) => (
                      <p key={text}>
                        {index > 0 && <b>{w.faults.and}</b>} {text}
                      </p>
                    ))}
                  </li>
                ),
            )}
          </ul>
        </>
      )}
    </section>
  ));
}
