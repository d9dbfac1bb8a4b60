/** The addresses of the drawings that the build makes: by card, and by seat or face. */

declare module "virtual:courts" {
  const addresses: Record<string, string | undefined>;
  export default addresses;
}

declare module "virtual:portraits" {
  const addresses: Record<number | string, string | undefined>;
  export default addresses;
}
