// Starts the chat page.

import { byId, onClick } from "../dom.js";
import { startCart } from "./cart.js";
import { startComposer } from "./composer.js";
import { showFailure, startAfresh, startConversation } from "./conversation.js";
import { loadMenu } from "./menu.js";
import { ratingControl } from "./rating.js";
import { adoptLinkedSession, currentSession, signInAsDemo } from "./session.js";
import { send } from "./state.js";
import { startViews } from "./views.js";

function tryDemoMember() {
  signInAsDemo().then(
    () => location.reload(),
    (error) => showFailure(error, tryDemoMember),
  );
}

adoptLinkedSession();
startViews();
startCart();
startComposer();
byId("about-rating").append(ratingControl());
startConversation(loadMenu());

for (const node of document.querySelectorAll("[data-demo]")) {
  node.hidden = (node.dataset.demo === "taken") !== Boolean(currentSession()?.isDemoMember);
}
onClick("[data-demo=offer]", tryDemoMember);
onClick("[data-say]", (button) => send(button.dataset.say));
onClick("[data-show=menu]", loadMenu);
onClick("#new-chat", startAfresh);
addEventListener("hashchange", () => adoptLinkedSession() && location.reload());
document.addEventListener("visibilitychange", () => document.hidden || loadMenu());
