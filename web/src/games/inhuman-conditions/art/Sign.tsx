/** Shows what a face-up card makes of its holder: a heart for a Human, and a cog for a Robot. */
export function Sign({ robot }: { robot: boolean }) {
  return (
    <svg class="ic-sign" viewBox="0 0 24 24" aria-hidden="true">
      {robot ? (
        <g fill="none" stroke="currentColor">
          <circle cx="12" cy="12" r="5.8" stroke-width="4.6" />
          <circle cx="12" cy="12" r="9.2" stroke-width="3.6" stroke-dasharray="3.6 3.625" />
        </g>
      ) : (
        <path d="M12 22C-6 10 5-3 12 6c7-9 18 4 0 16z" fill="currentColor" />
      )}
    </svg>
  );
}
