import "./network.css";

export { Causes } from "./Causes";
export { Tunnel, TunnelWatch } from "./Tunnel";
