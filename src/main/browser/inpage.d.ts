/** A module of `src/inpage` as one script, which leaves its exports in a variable named `inpage`. */
declare module '*?inpage' {
  const script: string;
  export default script;
}
