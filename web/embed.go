// Package web holds the site's source files, and those that make builds into
// this folder. Package site assembles them.
package web

import "embed"

// Files is everything in this folder.
//
//go:embed *
var Files embed.FS
