import { render } from "preact";
import { atThisComputer } from "./address";
import { ReplayPage } from "./end/ReplayPage";
import { Home } from "./home/Home";
import { PasswordSheet } from "./home/PasswordSheet";
import { SharedDeal } from "./home/SharedDeal";
import { useChunk } from "./link/useLoaded";
import { TunnelWatch } from "./network/parts";
import { applyTheme } from "./preferences";
import { ProgressPage, SoloPage } from "./progress/parts";
import { RoomPage } from "./RoomPage";
import { route } from "./route";
import { trackScreenHeight } from "./screenHeight";
import { allowSound } from "./sound/start";
import { allowTranslation } from "./translation";
import { Toasts } from "./ui/Toasts";
import { WaitingPage } from "./ui/Waiting";
import type { WorkshopProps } from "./workshop/Workbench";
import "./styles/index.css";

function Workshop({ page, ...props }: WorkshopProps & { page: "print" | "edit" }) {
  const { value: workshop, error } = useChunk("workshop", () => import("./workshop"));
  if (!workshop) return <WaitingPage error={error} />;
  return page === "print" ? <workshop.PrintPage {...props} /> : <workshop.EditorPage {...props} />;
}

function Tv({ code }: { code?: string }) {
  const { value: tv, error } = useChunk("tv", () => import("./tv/TvPage"));
  if (!tv) return <WaitingPage error={error} />;
  return code ? <tv.TvPage code={code} /> : <tv.CodePage />;
}

function Page() {
  const here = route.value;
  switch (here.page) {
    case "home":
      return <Home />;
    case "room":
      return <RoomPage key={here.code} code={here.code} />;
    case "table":
      return <Tv key={here.code} code={here.code} />;
    case "tv":
      return <Tv />;
    case "deal":
      return <SharedDeal packed={here.packed} />;
    case "print":
    case "edit":
      return <Workshop key={`${here.page} ${here.game}`} {...here} />;
    case "solo":
      return <SoloPage key={here.game} game={here.game} />;
    case "progress":
      return <ProgressPage link={here.packed} />;
    case "replay":
      return <ReplayPage key={here.id} id={here.id} />;
  }
}

applyTheme();
trackScreenHeight();
allowTranslation();
allowSound();
// In a browser that is too old, floor/guard.js has put a sentence in its place.
const app = document.getElementById("app");
if (app) {
  render(
    <>
      {atThisComputer && <TunnelWatch />}
      <Page />
      <PasswordSheet />
      <Toasts />
    </>,
    app,
  );
}
