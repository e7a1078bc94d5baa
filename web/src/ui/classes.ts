/** classes('cell', { selected: true, target: false }) gives "cell selected". */
export function classes(base: string, optional: Record<string, boolean | undefined>): string {
  return [base, ...Object.keys(optional).filter((name) => optional[name])].join(' ');
}
