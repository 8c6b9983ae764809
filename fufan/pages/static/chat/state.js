// What the parts of the page share. They talk through these signals, and so need not import one another.

function signal(value) {
  const listeners = [];
  return {
    get: () => value,
    listen: (listener) => listeners.push(listener),
    set(next) {
      value = next;
      for (const listener of listeners) listener(next);
    },
  };
}

/** The store's dishes and option groups, each by name. */
export const menu = signal({ dishes: new Map(), groups: new Map() });

/** The latest turn, which holds the cart. */
export const answer = signal(null);

/** What the guest last asked for: a `message`, perhaps with a `call` or a `decision`. Setting it sends it. */
export const request = signal(null);

export const send = (message, extra = {}) => request.set({ message, ...extra });
export const callTool = (message, tool, args = {}) => send(message, { call: { tool, arguments: args } });

/** A dish that has since left the menu is known only by its name. */
export const dishNamed = (name) => menu.get().dishes.get(name) ?? { name };

export const cartLines = () => answer.get()?.cart.lines ?? [];
export const unitsOf = (lines) => lines.reduce((sum, line) => sum + line.quantity, 0);
