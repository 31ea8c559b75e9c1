import { RobotHead, type RobotProps } from "../robots/Robot";

/** Shows the head of someone's robot, beside their name. */
export function Avatar(props: RobotProps) {
  return (
    <svg class="avatar" viewBox="0 0 100 100" aria-hidden="true">
      <RobotHead {...props} />
    </svg>
  );
}
