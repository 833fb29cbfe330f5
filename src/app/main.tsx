import "#ui/kit.css";
import "@fontsource/fraunces/latin-900.css";
import "@fontsource/nunito/latin-600.css";
import "@fontsource/nunito/latin-800.css";
import "@fontsource/nunito/latin-900.css";
import { createRoot } from "react-dom/client";
import { watchBackButton } from "#ui/back-gesture.ts";
import { connect } from "#ui/connection/index.ts";
import { languagePreference } from "#ui/language.ts";
import { unlockSoundOnGesture } from "#ui/mixer.ts";
import { App } from "./App.tsx";
import { loadGame } from "./GameHost.tsx";
import { GAMES } from "./games.ts";
import { followPanelAddress } from "./panels/address.ts";
import { keepInstallPrompt } from "./release/install.ts";
import { watchReleases } from "./release/release.ts";

// Zod would otherwise try `new Function`, which the content security policy reports. Its own
// `config` is not called, because that would bring zod into the first page.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// Before the first render, because the connection asks the server for this language.
function declareLanguage(): void {
  document.documentElement.lang = languagePreference.get();
}
declareLanguage();
languagePreference.subscribe(declareLanguage);
unlockSoundOnGesture();
connect();
// A link straight to a game fetches it before anything else, the offline copy included.
const linkedGame = GAMES.find(({ id }) => id === location.pathname.split("/")[1]);
watchReleases(linkedGame && loadGame(linkedGame).code);
keepInstallPrompt();
followPanelAddress();
watchBackButton();

createRoot(document.getElementById("root") ?? document.body).render(<App />);
