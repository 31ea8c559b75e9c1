const PIECES = 28;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i key={piece} style={{ "--at": ((piece * 37) % 100) / 100, "--late": ((piece * 11) % 14) / 10 }} />
      ))}
    </div>
  );
}
