import { useState } from "preact/hooks";
import { lastOf } from "../../../shell/lists";
import { IconButton } from "../../../shell/ui/Icon";
import { settle } from "../../../shell/ui/settle";
import { Emblem } from "../art/Emblem";
import type { Playing } from "../types";
import type { PromptCard } from "../types.gen";
import { w } from "../words.en";
import { speak } from "./Composer";

const ORDER = "prompt-order";

/** Returns the prompt cards in their holder's order. By default each primary prompt has a follow-up after it. */
function inOrder({ view, notes }: Playing): PromptCard[] {
  const [primary, secondary] = [true, false].map((kind) => view.prompts.filter((card) => card.primary === kind));
  const dealt = (primary ?? []).flatMap((card, index) => [card, ...(secondary?.slice(index, index + 1) ?? [])]);
  const arranged = (notes[ORDER]?.split(",") ?? []).flatMap((index) => view.prompts[Number(index)] ?? []);
  return [...new Set([...arranged, ...dealt])];
}

function Questions({ card, onAsked, ...props }: Playing & { card: PromptCard; onAsked?: (() => void) | undefined }) {
  async function ask(question: string) {
    settle();
    if (await speak(props, question)) onAsked?.();
  }
  return card.prompt.questions.map((question, index) => {
    if (!onAsked) return <p key={question}>{question}</p>;
    const asked = props.view.lines.some((line) => line.text === question);
    return (
      <button key={index} type="button" class={`ic-question ${asked ? "asked" : ""}`} onClick={() => ask(question)}>
        {asked && <span class="ic-label">{w.prompts.asked} </span>}
        {question}
      </button>
    );
  });
}

function Directive({ card }: { card: PromptCard }) {
  return (
    <h3>
      <span class="ic-label">
        <Emblem module={card.module} /> {card.primary ? w.prompts.primary : w.prompts.secondary}
      </span>{" "}
      {card.prompt.directive}
    </h3>
  );
}

/** Lists the prompt cards. With `onAsked`, a tap on a sample question asks it. */
export function PromptList({ onAsked, ...props }: Playing & { onAsked?: (() => void) | undefined }) {
  const cards = inOrder(props);
  function move(from: number, to: number) {
    const moved = [...cards];
    moved.splice(to, 0, ...moved.splice(from, 1));
    props.note(ORDER, moved.map((card) => props.view.prompts.indexOf(card)).join());
  }
  return cards.map((card, index) => (
    <section key={card.module + card.prompt.directive} class={`ic-card ic-prompt ${card.primary ? "" : "secondary"}`}>
      <div>
        <Directive card={card} />
        <Questions {...props} card={card} onAsked={onAsked} />
      </div>
      <div class="ic-arrange">
        <IconButton
          icon="left"
          label={w.prompts.up(card.prompt.directive)}
          disabled={index === 0}
          onClick={() => move(index, index - 1)}
        />
        <IconButton
          icon="right"
          label={w.prompts.down(card.prompt.directive)}
          disabled={index === cards.length - 1}
          onClick={() => move(index, index + 1)}
        />
      </div>
    </section>
  ));
}

/** Offers one printed question that hasn't been asked. After a seal it goes on to a new topic, and not to a follow-up. */
export function NextQuestion(props: Playing) {
  const [passed, setPassed] = useState(0);
  const { lines } = props.view;
  const sealed = lastOf(lines)?.kind === "sealed";
  const cards = inOrder(props).filter((card) => card.primary || !sealed);
  const most = Math.max(0, ...cards.map(({ prompt }) => prompt.questions.length));
  const all = [...Array(most).keys()].flatMap((at) => cards.flatMap(({ prompt }) => prompt.questions[at] ?? []));
  const fresh = all.filter((question) => !lines.some((line) => line.text === question));
  const question = fresh[passed % fresh.length];
  if (!question) return null;
  function ask(text: string) {
    settle();
    speak(props, text);
  }
  return (
    <div class="ic-deck">
      <button type="button" class="ic-question" onClick={() => ask(question)}>
        <span class="ic-label">{w.prompts.orAsk}</span> {question}
      </button>
      <IconButton icon="right" label={w.prompts.next} onClick={() => setPassed(passed + 1)} />
    </div>
  );
}
