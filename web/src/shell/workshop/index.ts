import "./workshop.css";

export { EditorPage } from "./EditorPage";
export { PackSheet } from "./PackSheet";
export { PrintPage } from "./PrintPage";
export { uploader } from "./requests";
