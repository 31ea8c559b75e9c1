import { ancestorFlag } from "../../shell/ui/ancestorFlag";

/** The whole page takes the Ministry's colours while it shows an element with this ref. */
export const ministryLook = ancestorFlag(".room, .table-screen", "data-ministry");
