// The one explorer of the page, from engine.cpp.
import type { MainModule } from "engine";
import { element } from "./dom";
import { decode } from "./links";
import { textWidth } from "./painter";

export type CreateEngine = (options: { wasmBinary: Uint8Array }) => Promise<MainModule>;
declare const createEngine: CreateEngine;

const mayDiscard = () => confirm("Discard your drawing? To keep it, use Share.");

export const wasmBinary = await decode(element("wasm").textContent);
export const engine = await createEngine({ wasmBinary });
export const explorer = new engine.Explorer({ mayDiscard, textWidth });
export const panes = explorer.panes();
export const playback = explorer.playback();
