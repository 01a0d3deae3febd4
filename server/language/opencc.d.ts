/** The package has types for its converters, but not for its tables. */
declare module 'opencc-js/dict/TSCharacters' {
  /** Pairs of a traditional and a simplified character: `單 单|號 号`. */
  const pairs: string;
  export default pairs;
}
