// Tells a browser that is too old. Like the scripts before it, it keeps to
// the JavaScript of 2015.
"use strict";

/** These came last to Chrome (105), Firefox (121) and Safari (16.4). */
const isNewEnough = typeof DecompressionStream === "function" &&
  CSS.supports("container-type: inline-size") && CSS.supports("selector(:has(*))");

if (!isNewEnough) showBar("alert", say("too-old"));
