import type { Plugin } from "vite";

/** Provides `virtual:NAME`, a map from each key of `draw()` to the address of its SVG file. */
export function drawings(name: string, draw: () => Promise<Record<string, string>>): Plugin {
  const module = `virtual:${name}`;
  let building = true;
  return {
    name,
    configResolved: (config) => void (building = config.command === "build"),
    resolveId: (id) => (id === module ? `\0${module}` : null),
    async load(id) {
      if (id !== `\0${module}`) return null;
      const entries = Object.entries(await draw()).map(([key, source]) => {
        const file = { type: "asset", name: `${name}-${key}.svg`, source } as const;
        const address = building
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile(file)}`
          : JSON.stringify(`data:image/svg+xml,${encodeURIComponent(source)}`);
        return `${key}: ${address}`;
      });
      return `export default { ${entries.join(", ")} };`;
    },
  };
}
