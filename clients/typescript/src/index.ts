export { Client, Game } from "./client.js";
export type { GameEvent, TurnOptions } from "./client.js";
export { StonelawError } from "./transport.js";
export type { ClientOptions, RequestOptions } from "./transport.js";
export type * from "./types.js";
