/** What only a host sees of a class. It is kept out of the first page. */
import { ClassSetup } from "./ClassSetup";

export { Desk } from "./desk/Desk";
export const parts = { ClassSetup };
