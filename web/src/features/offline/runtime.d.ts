declare module "virtual:runtime" {
  const runtime: import("./worker/messages").Runtime;
  export default runtime;
}
