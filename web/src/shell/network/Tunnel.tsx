import { useEffect, useRef } from "preact/hooks";
import { askForAddresses, isPublic, useServerAddress } from "../address";
import { Banner } from "../play/Banner";
import { isTvPage } from "../preferences";
import { route } from "../route";
import type { Addresses, TunnelStatus } from "../types.gen";
import { Button } from "../ui/Button";
import { TextForm } from "../ui/TextForm";
import { toast } from "../ui/Toasts";
import { t } from "../words.en";
import type { TunnelProps } from "./parts";
import { words } from "./words.en";

const DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest";

const press = (button: "start" | "stop") => askForAddresses(`api/tunnel/${button}`, { method: "POST" });

/** Shows how to let in someone who is far away. The server says whether this browser gets the button. */
export function Tunnel({ room, reach: { server }, setAddress }: TunnelProps) {
  if (!server) return null;
  const { tunnel, cloudflared, port } = server;
  return (
    <div class="network">
      {!tunnel ? (
        <p>{words.sendTheLink}</p>
      ) : tunnel.phase === "off" && cloudflared === "missing" ? (
        <Install system={server.system} />
      ) : cloudflared ? (
        <Controls tunnel={tunnel} />
      ) : tunnel.address ? (
        <p>{words.isPublic}</p>
      ) : (
        <p>
          {words.elsewhere} <code translate={false}>{`localhost:${port}/${room.code}`}</code> {words.onItsTv}
        </p>
      )}
      {setAddress && !tunnel?.address && (
        <details open={!!room.address}>
          <summary>{words.ownTunnel}</summary>
          <div class="network">
            <p class="hint">{words.ownTunnelHint(port)}</p>
            <TextForm
              kind="url"
              label={words.address}
              placeholder="https://"
              button={words.use}
              onSubmit={setAddress}
            />
            {room.address && <Button onClick={() => setAddress(null)}>{words.clear}</Button>}
          </div>
        </details>
      )}
    </div>
  );
}

function Controls({ tunnel: { phase = "off", problem, last_line } }: { tunnel: TunnelStatus }) {
  const news = { off: words.about, starting: words.starting, on: words.linksChanged, reconnecting: words.reconnecting };
  const label = { off: words.start, starting: t.cancel, on: words.stop, reconnecting: words.stop };
  return (
    <>
      <div role="status">
        {phase === "on" && <strong>{words.isPublic}</strong>}
        {problem ? <p class="problem">{words.problems[problem]}</p> : <p>{news[phase]}</p>}
      </div>
      {last_line && (
        <p class="hint">
          {words.lastLine} <code translate={false}>{last_line}</code>
        </p>
      )}
      <Button onClick={() => press(phase === "off" ? "start" : "stop")}>{label[phase]}</Button>
    </>
  );
}

function Install({ system }: Pick<Addresses, "system">) {
  const how = system && words.install[system];
  return (
    <>
      <p>{words.missing}</p>
      {how && (
        <p>
          {how.file} <code translate={false}>{how.command}</code>
        </p>
      )}
      {/* A remote could press a link by accident, and take the TV away from the room. */}
      {isTvPage.value ? (
        <p>
          {words.downloadsAt} <code translate={false}>{DOWNLOADS}</code>
        </p>
      ) : (
        <a class="button plain" href={DOWNLOADS} target="_blank" rel="noreferrer">
          {words.downloads}
        </a>
      )}
      <p class="hint">{words.thenButton}</p>
    </>
  );
}

/** A tunnel outlasts the room that it was started from. So the home page shows it, and any page tells of its failure. */
export function TunnelWatch() {
  const { server } = useServerAddress();
  const problem = server?.tunnel?.problem;
  const wasPublic = useRef(false);
  useEffect(() => {
    if (problem && wasPublic.current) toast(words.problems[problem], "error");
    wasPublic.current = isPublic(server);
  }, [server]);
  if (route.value.page !== "home" || !isPublic(server) || !server?.cloudflared) return null;
  return (
    <aside aria-label={t.invite.public}>
      <Banner text={words.isPublic}>
        <Button onClick={() => press("stop")}>{words.stop}</Button>
      </Banner>
    </aside>
  );
}
