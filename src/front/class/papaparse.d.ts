// The little that is used. The published types bring Node's along, whose timers differ from a browser's.
declare module "papaparse" {
  const Papa: {
    parse(text: string, config: { delimiter: string; quoteChar?: string }): { data: string[][]; errors: unknown[] };
    unparse(rows: unknown[][], config: { delimiter: string; escapeFormulae: RegExp }): string;
  };
  export default Papa;
}
