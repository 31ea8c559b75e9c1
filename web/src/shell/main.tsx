import { render } from "preact";
import { ReplayPage } from "./end/Replay";
import { Home } from "./home/Home";
import { SharedDeal } from "./home/SharedDeal";
import { applyTheme } from "./preferences";
import { RoomPage } from "./RoomPage";
import { route } from "./route";
import { TablePage } from "./table/TablePage";
import { Toasts } from "./ui/Toasts";
import "./styles/index.css";

function Page() {
  const here = route.value;
  switch (here.page) {
    case "home":
      return <Home />;
    case "room":
      return <RoomPage key={here.code} code={here.code} />;
    case "table":
      return <TablePage key={here.code} code={here.code} />;
    case "deal":
      return <SharedDeal packed={here.packed} />;
    case "replay":
      return <ReplayPage key={here.id} id={here.id} />;
  }
}

applyTheme();
render(
  <>
    <Page />
    <Toasts />
  </>,
  document.getElementById("app") as HTMLElement,
);
