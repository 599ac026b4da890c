// What the screens share. They import it as "frame".
import "./base.css";
import "./controls.css";
import "./failed-check.css";
import "./page-stack.css";

export * from "./address";
export * from "./api";
export type * from "./api-types";
export * from "./dialog";
export * from "./failed-check";
export * from "./going-on";
export * from "./key";
export * from "./leaving";
export * from "./live-pages";
export * from "./notices";
export * from "./page-stack";
export * from "./problems";
export * from "./search";
export * from "./state";
export * from "./suits";
export * from "./text";
