/** Shows a box on a form. Its tick comes down like a stamp. */
export function Box({ ticked }: { ticked: boolean }) {
  return (
    <span class="ic-box">
      {ticked && (
        <svg class="fades" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 12l7 8L23 2" />
        </svg>
      )}
    </span>
  );
}
