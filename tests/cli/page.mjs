// The replay page's tests, which share one browser. trace.rs runs them in a folder that has its rule files.
import "./page/board.mjs";
import "./page/comparison.mjs";
import "./page/keys.mjs";
import "./page/panels.mjs";
import "./page/touch.mjs";
