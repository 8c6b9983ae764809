import { byId, onPress, say, translate } from "./page.js";
import { call, savedConnection } from "./server.js";

const TOKEN_SHAPE = /^fufan_staff_[\w-]+$/;
const packedFor = chrome.runtime.getManifest().host_permissions ?? [];

function typedServer() {
  const typed = byId("server").value.trim();
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed)) throw new Error(say("badServer"));
  return new URL(typed).origin;
}

async function giveUpOtherServers(kept) {
  const { origins } = await chrome.permissions.getAll();
  const others = origins.filter((origin) => origin !== kept && !packedFor.includes(origin));
  if (others.length) await chrome.permissions.remove({ origins: others });
}

translate();

onPress("connect", async () => {
  const connection = { server: typedServer(), token: byId("token").value.trim() };
  if (!TOKEN_SHAPE.test(connection.token)) throw new Error(say("notStaffToken"));
  const origin = `${connection.server}/*`;
  if (!(await chrome.permissions.request({ origins: [origin] }))) throw new Error(say("notAllowed"));
  const holder = await call("/me", undefined, connection);
  await chrome.storage.local.set(connection);
  await giveUpOtherServers(origin);
  return say("connected", holder.name);
});

onPress("disconnect", async () => {
  await chrome.storage.local.clear();
  await giveUpOtherServers();
  byId("token").value = "";
  return say("disconnected");
});

const saved = await savedConnection();
byId("server").value = saved.server ?? packedFor[0]?.replace("/*", "") ?? "";
byId("token").value = saved.token ?? "";
