/** 16 hexadecimal digits that identify plain JSON, whatever the order of its keys. */
export function hashOf(value: unknown): string {
  let low = 0x811c9dc5;
  let high = 0x1b873593;
  const feed = (text: string) => {
    for (let index = 0; index <= text.length; index++) {
      const code = index < text.length ? text.charCodeAt(index) : 0x1_0000;
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(high ^ code, 0x85ebca6b) ^ (high >>> 15);
    }
  };
  const visit = (node: unknown) => {
    if (typeof node !== "object" || node === null) {
      feed(typeof node === "string" ? `"${node}` : String(node));
    } else if (Array.isArray(node)) {
      feed(`[${node.length}`);
      node.forEach(visit);
    } else {
      for (const key of Object.keys(node).sort()) {
        const field = (node as Record<string, unknown>)[key];
        if (field === undefined) continue;
        feed(key);
        visit(field);
      }
      feed("}");
    }
  };
  visit(value);
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/** A deep copy of plain JSON, which is what a stored save comes back as. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
