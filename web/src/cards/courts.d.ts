declare module "virtual:courts" {
  const addresses: Record<string, string | undefined>;
  export default addresses;
}
