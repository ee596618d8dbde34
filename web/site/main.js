// The static site: the page of `windoku serve`, with the engine in workers of its own.
import "./prepare.js";
import "../page/online/main.js";
