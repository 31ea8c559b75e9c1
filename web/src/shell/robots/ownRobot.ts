import { recall, remember } from "../preferences";
import { randomRobot } from "./parts";

const WELL_FORMED = /^[0-9a-z]{4}$/;

const keyOf = (guest?: string) => (guest === undefined ? "robot" : `robot:${guest}`);

/** Returns the robot that this device remembers for its owner, or for a guest of that name. */
export function recallRobot(guest?: string): string | undefined {
  return recall(keyOf(guest))?.match(WELL_FORMED)?.[0];
}

export function rememberRobot(robot: string, guest?: string): void {
  remember(keyOf(guest), robot);
}

/** Returns the robot of this device's owner. The first is a random one. */
export function ownRobot(): string {
  const robot = recallRobot() ?? randomRobot();
  rememberRobot(robot);
  return robot;
}
