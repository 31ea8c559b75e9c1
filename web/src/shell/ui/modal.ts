/** Opens a dialog over the page, and returns the function that closes it and gives the focus back. */
export function openModal(dialog: HTMLDialogElement): () => void {
  if (typeof dialog.showModal !== "function") return openWithoutSupport(dialog);
  dialog.showModal();
  return () => dialog.close();
}

/** Before iOS 15.4 a dialog is an unknown element. layers.css lays one with `data-plain` over the page. */
function openWithoutSupport(dialog: HTMLElement): () => void {
  const focused = document.activeElement;
  const attributes = { open: "", "data-plain": "", role: "dialog", "aria-modal": "true" };
  for (const [name, value] of Object.entries(attributes)) dialog.setAttribute(name, value);
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    dialog.dispatchEvent(new Event("cancel"));
  });
  dialog.querySelector("button")?.focus();
  return () => {
    if (focused instanceof HTMLElement) focused.focus();
  };
}
