/** One seat may move two robots. The screens then get a second seat, as if two people shared the device. */
import type { ComponentType } from "preact";
import type { Scene } from "../types";
import { w } from "./words.en";

export function withPartner<Props extends Scene>(props: Props): Props {
  const { view, seats, toAct } = props;
  if (seats.length >= view.players.length) return props;
  const partners = view.players.slice(seats.length).map((_, place) => ({ name: w.partner(place) }));
  return { ...props, seats: [...seats, ...partners], toAct: toAct.length ? [view.turn] : [], byName: true };
}

export function partnered<Props extends Scene>(Screen: ComponentType<Props>): ComponentType<Props> {
  return (props) => <Screen {...withPartner(props)} />;
}
