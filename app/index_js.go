package main

// printIndex is empty here, to keep the prerenderer out of the wasm.
func printIndex() {}
