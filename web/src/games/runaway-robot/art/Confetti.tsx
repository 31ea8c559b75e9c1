const PIECES = 18;

export function Confetti() {
  return (
    <span class="rr-confetti">
      {Array.from({ length: PIECES }, (_, index) => (
        <i key={index} style={{ "--i": index, "--scatter": Math.sin(index * 7).toFixed(3) }} />
      ))}
    </span>
  );
}
