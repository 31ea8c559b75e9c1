/** Shows the toy factory's skyline, in the colour of the text. */
export function Factory() {
  return (
    <svg class="rr-factory" viewBox="0 0 610 130" preserveAspectRatio="none" aria-hidden="true">
      <path
        fill="currentColor"
        d="M0 70h30V46l30 16V46l30 16V46l30 16V14h18v56h42V54h22a28 28 0 0 1 56 0h20v22h34V44l32 18V44l32 18V6h16v56h14V22h16v52h40V50h44v16l30-20v20l30-20v28h24v56H0z"
      />
      <path d="M20 90h570" stroke="#fff" stroke-opacity=".3" stroke-width="11" stroke-dasharray="9 15" />
      <path
        d="M128 12a8 8 0 0 1 13-6 10 10 0 0 1 19 6zM500 30a9 9 0 0 1 16-5 11 11 0 0 1 20 5zM262 22a8 8 0 0 1 14-4 9 9 0 0 1 17 4z"
        fill="#fff"
      />
    </svg>
  );
}
