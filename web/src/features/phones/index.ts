export { default as LinkReach } from "./LinkReach.svelte";
export { phones } from "./phones.svelte";
