export function Remarks({ kind, title, lines }: { kind: "bad" | "doubtful"; title?: string; lines: string[] }) {
  if (!lines.length) return null;
  return (
    <div class={`remarks ${kind}`} role={kind === "bad" ? "alert" : "status"}>
      {title && <strong>{title}</strong>}
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
